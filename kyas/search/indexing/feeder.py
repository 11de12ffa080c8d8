"""Brings one build of an index up to date, by comparing records with what it was sent."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection

from kyas.search.db import builds
from kyas.search.db.builds import FAILED, Build, SentRecord
from kyas.search.documents import IS_PRIVATE, Document, digest, entry_record, record_document
from kyas.search.indexing.catalogue import Backend, IndexSource
from kyas.search.layout import ENTRIES
from kyas.search.parts import split
from kyas.search.targets import RejectedError, UnavailableError
from kyas.store import Store, changes
from kyas.store.changes import Change
from kyas.utils.batches import batched

BATCH = 100
RETRY_DELAYS = (0.5, 2.0)  # seconds before each further try of a batch
MAX_FAILED_BATCHES = 3  # in a row, after which the target is taken to be down

_SCANNED = 1000
_UNKNOWN = "?"  # the digest of a part that may or may not have arrived


class _Absence(Enum):
    LOST = auto()  # a crawl no longer finds it, so an index that was rolled back keeps it
    DELIBERATE = auto()  # retracted, withdrawn, found to be a duplicate, or now in another index


class _Write(NamedTuple):
    key: str
    before: SentRecord
    parts: dict[str, str]
    documents: list[Document]  # the parts that differ

    @property
    def removed(self) -> list[str]:
        return [part for part in self.before.parts if part not in self.parts]

    def unsure(self, problem: str) -> SentRecord:
        parts = dict.fromkeys([*self.before.parts, *self.parts], _UNKNOWN)
        return SentRecord(parts, self.before.present, FAILED, problem)


class Feeder:
    """Sends changes to a build whose index's lock the caller holds."""

    def __init__(
        self,
        store: Store,
        backend: Backend,
        source: IndexSource,
        build: Build,
        on_batch: Callable[[], None],
    ) -> None:
        self._store = store
        self._backend = backend
        self._source = source
        self._build = build
        self._index = backend.index(build)
        self._on_batch = on_batch
        self._failed_batches = 0
        self.done: Counter[str] = Counter()

    def catch_up(self) -> None:
        for job, shapes in self._source.shapes.items():
            name = f"{job} {' '.join(shapes)}"  # other shapes start anew
            while found := self._since(self._build.cursors.get(name, 0)):
                self._process([change for change in found if change.job == job])
                self._build.cursors[name] = found[-1].serial
                self._store.write(self._save_cursors)

    def retry(self) -> None:
        with self._store.read() as db:
            failed = list(builds.failed(db, self._build))
        for keys in batched(failed, BATCH):
            with self._store.read() as db:
                found = changes.of_keys(db, keys)
            self._process([change for change in found if change.job in self._source.jobs])

    def _save_cursors(self, db: Connection) -> None:
        builds.change(db, self._build, cursors=self._build.cursors)

    def _since(self, serial: int) -> list[Change]:
        with self._store.read() as db:
            return changes.since(db, serial, _SCANNED)

    def _process(self, found: Sequence[Change]) -> None:
        with self._store.read() as db:
            sent = builds.sent(db, self._build, [change.key for change in found])
        found = [change for change in found if change.key in sent or self._belongs(change)]
        for batch in batched(found, BATCH):
            if len(self._source.jobs) > 1 and not self._build.frozen:
                self._compare(*self._latest_of_jobs(batch))
            else:
                with self._store.read() as db:
                    current = dict(self._load(db, batch))
                self._compare(current, sent)
            self._on_batch()

    def _latest_of_jobs(
        self, batch: Sequence[Change]
    ) -> tuple[dict[str, Document | _Absence], dict[str, SentRecord]]:
        """Load a batch, keeping only the latest of several jobs' records of one URL.

        They share an objectID, so the latest takes over what was sent for another, whose removal
        would otherwise delete it."""
        with self._store.read() as db:
            others = changes.of_other_jobs(db, [change.key for change in batch])
            batch = [*batch, *(change for change in others if change.job in self._source.jobs)]
            current = dict(self._load(db, batch))
            sent = builds.sent(db, self._build, current)
        present = {key: now for key, now in current.items() if isinstance(now, dict)}
        by_age = sorted(present, key=lambda key: (present[key].get("crawled_at", 0), key))
        latest = {present[key]["objectID"]: key for key in by_age}
        current |= dict.fromkeys(present.keys() - latest.values(), _Absence.DELIBERATE)
        moves: dict[str, SentRecord | None] = {}
        for key, before in sent.items():
            for successor in {latest[part] for part in before.parts if part in latest} - {key}:
                moves |= {key: None, successor: before}
        self._record(moves)
        return current, {key: each for key, each in (sent | moves).items() if each}

    def _belongs(self, change: Change) -> bool:
        return change.shape in self._source.shapes[change.job]

    def _load(
        self, db: Connection, found: Sequence[Change]
    ) -> Iterator[tuple[str, Document | _Absence]]:
        own = [change for change in found if self._belongs(change)]
        entry_keys = {change.key for change in own if change.shape == ENTRIES}
        entries = changes.stored_entries(db, entry_keys) if entry_keys else {}
        records = changes.stored_records(db, {change.key for change in own} - entry_keys)
        layout = self._index.layout
        for key, name, _, _ in found:
            job = self._source.jobs[name]
            entry, record = entries.get(key), records.get(key)
            if record and record.private and self._backend.is_remote:
                record = None
            if entry and (entry.is_out or not self._backend.is_remote):
                fields = entry_record(entry.data, entry.url, job)
                yield key, record_document(fields, (), layout, job)
            elif record is None or record.retracted or (record.data or {}).get("duplicate_of"):
                yield key, _Absence.DELIBERATE
            elif record.data is None:
                yield key, _Absence.LOST
            else:
                ranked = {criterion.field for criterion in layout.ranking}
                signals = {k: v for k, v in (record.signals or {}).items() if k in ranked}
                fields = record.data | signals | ({IS_PRIVATE: True} if record.private else {})
                yield key, record_document(fields, record.outline or (), layout, job)

    def _compare(
        self, current: Mapping[str, Document | _Absence], sent: Mapping[str, SentRecord]
    ) -> None:
        writes = []
        states = {}
        for key, now in current.items():
            before = sent.get(key, SentRecord())
            if self._build.frozen and now is not _Absence.DELIBERATE:
                continue
            if isinstance(now, _Absence):
                if key in sent:
                    writes.append(_Write(key, before, {}, []))
                continue
            parts = split(now, self._index.layout)
            digests = {part["objectID"]: digest(part) for part in parts}
            if digests != before.parts:
                same = {name for name, _ in digests.items() & before.parts.items()}
                new = [part for part in parts if part["objectID"] not in same]
                writes.append(_Write(key, before, digests, new))
            elif before.state:
                states[key] = SentRecord(digests, present=True)
        self._record(states)
        self._send(writes)

    def _send(self, writes: Sequence[_Write]) -> None:
        if not writes:
            return
        self._record({write.key: write.unsure("sending was cut short") for write in writes})
        try:
            self._deliver(writes)
        except UnavailableError as error:
            self._record({write.key: write.unsure(str(error)) for write in writes})
            self._failed_batches += 1
            if self._failed_batches >= MAX_FAILED_BATCHES:
                raise
        else:
            self._failed_batches = 0

    def _deliver(self, writes: Sequence[_Write]) -> None:
        """Write a batch. A refused one is halved until the records at fault are alone."""
        try:
            self._write(writes)
        except RejectedError as error:
            if len(writes) == 1:
                self._record({writes[0].key: writes[0].unsure(str(error))})
            else:
                self._deliver(writes[: len(writes) // 2])
                self._deliver(writes[len(writes) // 2 :])
            return
        sent = {w.key: SentRecord(w.parts, present=True) if w.parts else None for w in writes}
        self._record(sent)
        self.done.update("sent" if write.parts else "removed" for write in writes)

    def _write(self, writes: Sequence[_Write]) -> None:
        documents = [document for write in writes for document in write.documents]
        removed = [key for write in writes for key in write.removed]
        for pause in RETRY_DELAYS:
            try:
                return self._backend.target.write(self._index, documents, removed)
            except UnavailableError:
                time.sleep(pause)
        return self._backend.target.write(self._index, documents, removed)

    def _record(self, outcomes: Mapping[str, SentRecord | None]) -> None:
        if outcomes:
            self._store.write(lambda db: builds.record(db, self._build, outcomes))
