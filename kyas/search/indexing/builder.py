"""Builds one index at one target beside the live one, swaps it in, and rolls it back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection

from kyas.errors import InputError
from kyas.search.db import builds
from kyas.search.db.builds import Build, BuildState, BuildTotals
from kyas.search.indexing.catalogue import Backend, IndexSource
from kyas.search.indexing.feeder import Feeder
from kyas.search.layout import IndexLayout
from kyas.store import Store
from kyas.store.serialise import to_json

MAX_MISSING = 0.1  # the share of an index that a new build may lack, unless it is forced


@dataclass
class IndexChange:
    name: str
    done: Counter[str] = field(default_factory=Counter)  # records `sent` and `removed`
    swapped: bool = False
    held: str | None = None  # the swap that was not made, because too much would be lost
    failed: dict[str, str | None] = field(default_factory=dict)  # why, by record
    frozen: bool = False
    busy: bool = False  # another process is at it


class Builder:
    """Changes an index whose lock the caller holds, first finishing any half-done swap."""

    def __init__(
        self, store: Store, backend: Backend, outcome: IndexChange, on_batch: Callable[[], None]
    ) -> None:
        self._store = store
        self._backend = backend
        self._target = backend.target
        self._outcome = outcome
        self._name = outcome.name
        self._on_batch = on_batch
        self._finish_swap()

    def update(self, source: IndexSource, *, final: bool, force: bool, rebuild: bool) -> None:
        """Send what changed. Retries and new builds wait for the `final` update."""
        layout = replace(source.layout, max_bytes=self._backend.max_bytes)
        live = self._existing(BuildState.LIVE)
        if live:
            is_outdated = not live.frozen and self._backend.index(live).layout != layout
            if final and not rebuild:
                rebuild = bool(is_outdated or self._get(BuildState.BUILDING))
            self._feed(source, live, final=final and not rebuild)
            self._outcome.frozen = live.frozen
            if not rebuild:
                return
        new = self._building(layout)
        if live is None and not self._refusal_to_replace():
            self._swap(new)  # nothing can be lost, so it is searched while it fills
            self._feed(source, replace(new, state=BuildState.LIVE), final=final)
        elif final:
            self._feed(source, new, final=True)
            refusal = self._refusal_to_swap(live, new) if live else self._refusal_to_replace()
            self._outcome.held = None if force else refusal
            if not self._outcome.held:
                self._swap(new)
                self._outcome.swapped = True
                self._outcome.frozen = False

    def roll_back(self, source: IndexSource | None) -> None:
        previous = self._existing(BuildState.PREVIOUS)
        if previous is None:
            raise InputError(f"{self._name}: no earlier index is kept; a rebuild leaves one")
        self.discard(BuildState.BUILDING)
        if source:  # what people have retracted since must not come back
            self._feed(source, replace(previous, frozen=True), final=False)
        self._swap(previous, frozen=True)
        self._outcome.frozen = True

    def discard(self, *states: BuildState) -> bool:
        found = [build for build in self._all() if build.state in states]
        for build in found:
            self._drop(build)
        return bool(found)

    def _feed(self, source: IndexSource, build: Build, *, final: bool) -> None:
        feeder = Feeder(self._store, self._backend, source, build, self._on_batch)
        try:
            if final:
                feeder.retry()
            feeder.catch_up()
        finally:
            self._outcome.done += feeder.done
        if feeder.done:
            self._target.refresh(self._backend.index(build))
        if final:
            with self._store.read() as db:
                self._outcome.failed = builds.failed(db, build)

    def _refusal_to_swap(self, live: Build, new: Build) -> str | None:
        if live.frozen:  # it keeps records that are gone, so they are no measure
            return None
        with self._store.read() as db:
            missing = builds.missing(db, live, new)
        records = self._totals(live).records
        if missing > MAX_MISSING * records:
            return f"the swap to a new build that lacks {_share(missing, records)}"
        return None

    def _refusal_to_replace(self) -> str | None:
        alias = self._backend.alias(self._name)
        if foreign := self._target.count(alias):
            return f"replacing {alias}, which holds {foreign:,} documents that are not from here"
        return None

    def _building(self, layout: IndexLayout) -> Build:
        """Resume the unfinished build or begin one, which is stored before the target makes it."""
        if begun := self._existing(BuildState.BUILDING):
            if self._backend.index(begun).layout == layout:
                return begun
            self._drop(begun)
        own = f"{self._backend.alias(self._name)}_{uuid4().hex[:8]}"
        key = self._backend.key
        new = self._store.write(lambda db: builds.add(db, key, self._name, own, to_json(layout)))
        self._target.create(self._backend.index(new))
        return new

    def _swap(self, new: Build, *, frozen: bool = False) -> None:
        self._change(new, state=BuildState.SWAPPING, frozen=frozen)
        self._finish_swap()

    def _finish_swap(self) -> None:
        if new := self._get(BuildState.SWAPPING):
            old, older = self._get(BuildState.LIVE), self._get(BuildState.PREVIOUS)
            self._target.swap(self._backend.index(new), self._backend.index(old) if old else None)

            def commit(db: Connection) -> None:
                builds.change(db, new, state=BuildState.LIVE)
                if old:
                    builds.change(db, old, state=BuildState.PREVIOUS)
                if old and older:
                    builds.change(db, older, state=BuildState.DROPPING)

            self._store.write(commit)
        self.discard(BuildState.DROPPING)

    def _existing(self, state: BuildState) -> Build | None:
        """Return the build in this state, unless the target has lost it; then forget it."""
        build = self._get(state)
        if build and not self._target.exists(self._backend.index(build)):
            self._drop(build)
            return None
        return build

    def _drop(self, build: Build) -> None:
        if build.state != BuildState.LIVE:  # which a target may keep under another name
            self._change(build, state=BuildState.DROPPING)
        self._target.drop(self._backend.index(build))
        self._store.write(lambda db: builds.forget(db, build))

    def _all(self) -> list[Build]:
        with self._store.read() as db:
            return [b for b in builds.of_target(db, self._backend.key) if b.name == self._name]

    def _get(self, state: BuildState) -> Build | None:
        return next((build for build in self._all() if build.state == state), None)

    def _totals(self, build: Build) -> BuildTotals:
        with self._store.read() as db:
            return builds.totals(db, build)

    def _change(self, build: Build, **values: Any) -> None:
        self._store.write(lambda db: builds.change(db, build, **values))


def _share(part: int, whole: int) -> str:
    return f"{part:,} of its {whole:,} records ({part / whole:.0%})"
