"""Finds the indices that the stored jobs fill, and the target that the settings name."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from kyas.config import SEARCH_KEY, Config
from kyas.errors import InputError, describe, suggestion
from kyas.jobs import Job
from kyas.providers.keys import Key
from kyas.search.db.builds import Build, BuildState, of_target
from kyas.search.layout import IndexLayout, layouts_of
from kyas.search.targets import Index, Setup, Target
from kyas.store import Store, jobs
from kyas.store.serialise import from_json
from kyas.utils.plugins import plugins

EMBEDDED = "embedded"


@dataclass
class IndexSource:
    """Names the shapes that fill an index. If there are several, the first gives the layout."""

    name: str
    layout: IndexLayout
    jobs: dict[str, Job] = field(default_factory=dict)
    shapes: dict[str, list[str]] = field(default_factory=dict)  # by job


def sources_of(store: Store, given: Iterable[Job] = ()) -> dict[str, IndexSource]:
    """Return the sources of the stored and `given` jobs, except of jobs whose files are gone."""
    loaded = {job.name: job for job in given}
    with store.read() as db:
        known = jobs.known(db)
    for name in known.keys() - loaded.keys():
        try:
            loaded[name] = known[name].load()
        except InputError:
            continue
    sources: dict[str, IndexSource] = {}
    for _, job in sorted(loaded.items()):
        for shape, (index, layout) in layouts_of(job).items():
            source = sources.setdefault(index, IndexSource(index, layout))
            source.jobs[job.name] = job
            source.shapes.setdefault(job.name, []).append(shape)
    return sources


class Backend:
    """Holds a target, and the names under which this store's indices are kept there."""

    def __init__(self, store: Store, config: Config, kind: str | None = None) -> None:
        self.kind = kind = kind or config.search_target
        self.is_remote = kind != EMBEDDED
        key = Key(SEARCH_KEY)
        setup = Setup(store=store, url=config.search_url, user=config.search_user, key=key)
        self.target = _plugin(kind)(setup)
        if self.is_remote:
            key.check_url(config.search_url or "", config.plain_http_hosts)
        self._prefix = config.search_prefix
        self.label = f"{kind} {self.target.address}".strip()
        self.key = f"{self.label} {self._prefix}" if self.is_remote else kind  # as it is stored
        self.max_bytes = self.target.max_bytes
        if self.max_bytes and config.search_max_bytes:
            self.max_bytes = config.search_max_bytes

    def alias(self, name: str) -> str:
        return f"{self._prefix}_{name}" if self.is_remote else name

    def index(self, build: Build) -> Index:
        layout = from_json(IndexLayout, build.layout)
        live = build.state == BuildState.LIVE
        return Index(build.name, self.alias(build.name), build.build, layout, live)


class BackendClient:
    def __init__(self, store: Store, config: Config, target: str | None = None) -> None:
        self._store = store
        self.backend = Backend(store, config, target)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.backend.target.close()

    def _builds(self) -> list[Build]:
        with self._store.read() as db:
            return of_target(db, self.backend.key)


def _plugin(kind: str) -> type[Target]:
    installed = plugins("search")
    if kind not in installed:
        hint = suggestion(kind, installed) or f" ({', '.join(sorted(installed))})"
        raise InputError(f"KYAS_SEARCH_TARGET: no such target as {kind!r}{hint}")
    try:
        plugin: type[Target] = installed[kind].load()
    except (ImportError, AttributeError) as error:
        extra = f"; it needs an extra: pip install '.[{kind}]'"
        hint = extra if installed[kind].module.startswith("kyas.") else ""
        message = f"KYAS_SEARCH_TARGET: {kind} cannot be loaded: {describe(error)}{hint}"
        raise InputError(message) from None
    return plugin
