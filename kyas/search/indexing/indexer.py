"""Keeps the indices of one target in step with the stored records and entries."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from kyas.config import Config
from kyas.errors import InputError, SendingError, suggestion
from kyas.jobs import Job
from kyas.search.db import builds
from kyas.search.db.builds import BuildState
from kyas.search.indexing.builder import Builder, IndexChange
from kyas.search.indexing.catalogue import Backend, BackendClient, IndexSource, sources_of
from kyas.search.indexing.private import remove_private
from kyas.search.targets import AccessError, RejectedError, UnavailableError
from kyas.store import Store, changes, locks

LOCK_TIMEOUT = 10.0  # seconds to wait for another process that works on the same index


@dataclass(frozen=True)
class BuildStatus:
    name: str
    alias: str
    state: str
    records: int
    failed: int
    frozen: bool
    fed: bool  # some stored job fills it
    created_at: float


class Indexer(BackendClient):
    """Updates indices, beside any number of other indexers. Empty `names` mean all indices."""

    def __init__(
        self, store: Store, config: Config, target: str | None = None, jobs: Iterable[Job] = ()
    ) -> None:
        """Use `jobs` in place of the stored jobs of the same names, or beside them."""
        super().__init__(store, config, target)
        self._jobs = list(jobs)
        self.progress: Callable[[str], None] = lambda _: None  # called after each batch

    @cached_property
    def sources(self) -> dict[str, IndexSource]:
        return sources_of(self._store, self._jobs)

    def forget_sources(self) -> None:
        vars(self).pop("sources", None)

    def update(
        self, names: Collection[str] = (), *, final: bool = True, force: bool = False
    ) -> list[IndexChange]:
        """Send what changed. An index that is named is made even if it has no records yet.

        Without `final`, as during a crawl, retries and rebuilds are left for later."""
        return [self._update(name, final, force, False) for name in self._chosen(names)]

    def rebuild(self, names: Collection[str] = (), *, force: bool = False) -> list[IndexChange]:
        """Build each index anew beside the live one, or resume such a build, and swap."""
        return [self._update(name, True, force, True) for name in self._chosen(names)]

    def roll_back(self, name: str) -> IndexChange:
        """Go back to the last build, which takes no changes but removals until a rebuild."""
        outcome = IndexChange(self._known(name))
        with self._builder(outcome) as builder:
            builder.roll_back(self.sources.get(name))
        return outcome

    def cancel(self, name: str) -> bool:
        """Give up the build that has not been swapped in, if there is one."""
        with self._builder(IndexChange(self._known(name))) as builder:
            return builder.discard(BuildState.BUILDING)

    def drop(self, name: str) -> None:
        """Delete all builds of an index. A job that still fills it makes it again."""
        with self._builder(IndexChange(self._known(name))) as builder:
            builder.discard(*BuildState)

    def remove_private(self) -> list[IndexChange]:
        """Remove the records that have become private from every index, and send nothing."""
        outcomes = [IndexChange(name) for name in sorted({build.name for build in self._builds()})]
        for outcome in outcomes:
            with self._builder(outcome):
                pass  # whoever takes an index's lock removes them first
        return outcomes

    def status(self) -> list[BuildStatus]:
        order = [BuildState.LIVE, *BuildState]
        found = sorted(self._builds(), key=lambda b: (b.name, order.index(BuildState(b.state))))
        with self._store.read() as db:
            totals = [builds.totals(db, build) for build in found]
        statuses = []
        for build, counts in zip(found, totals, strict=True):
            head = (build.name, self.backend.alias(build.name), build.state)
            is_fed = build.name in self.sources
            statuses.append(BuildStatus(*head, *counts, build.frozen, is_fed, build.created_at))
        return statuses

    def catch_up(self) -> None:
        """Send what a killed crawl, or a command that runs no stage, has changed."""
        # The check is cheap: it reads no job file, and asks no target.
        live = [build for build in self._builds() if build.state == BuildState.LIVE]
        with self._store.read() as db:
            latest = changes.latest(db)
        reached = (max(build.cursors.values(), default=0) for build in live)
        if min(reached, default=0) < latest:
            self.update(final=False)

    def _update(self, name: str, final: bool, force: bool, rebuild: bool) -> IndexChange:
        outcome = IndexChange(name)
        try:
            with self._builder(outcome, LOCK_TIMEOUT if final else 0) as builder:
                builder.update(self.sources[name], final=final, force=force, rebuild=rebuild)
        except _BusyError:
            outcome.busy = True
        return outcome

    @contextmanager
    def _builder(self, outcome: IndexChange, timeout: float = LOCK_TIMEOUT) -> Iterator[Builder]:
        name = outcome.name
        with locks.exclusive(self._store, f"search {self.backend.key} {name}", timeout) as held:
            if not held:
                raise _BusyError(f"{name}: another process is working on this index")
            with target_errors(self.backend, "Nothing is lost; `kyas index update` goes on."):
                builder = Builder(self._store, self.backend, outcome, lambda: self.progress(name))
                outcome.done += Counter(removed=remove_private(self._store, self.backend, name))
                yield builder

    def _chosen(self, names: Collection[str]) -> list[str]:
        if names:
            return [known_index(name, self.sources) for name in names]
        built = {build.name for build in self._builds()}
        with self._store.read() as db:
            return [
                name
                for name, source in self.sources.items()
                if name in built
                or any(changes.has_any(db, *shapes) for shapes in source.shapes.items())
            ]

    def _known(self, name: str) -> str:
        return known_index(name, {build.name for build in self._builds()})


class _BusyError(SendingError):
    pass


def known_index(name: str, known: Collection[str]) -> str:
    if name not in known:
        hint = suggestion(name, known) or (f" ({', '.join(sorted(known))})" if known else "")
        raise InputError(f"no such index as {name!r}{hint}")
    return name


@contextmanager
def target_errors(backend: Backend, advice: str = "") -> Iterator[None]:
    try:
        yield
    except (AccessError, RejectedError, UnavailableError) as error:
        raise SendingError(f"{backend.label}: {error}. {advice}".strip()) from None
