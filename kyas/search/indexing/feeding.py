"""Brings one build of an index up to date, by comparing records with what it was sent."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection

from kyas.search.db import builds
from kyas.search.db.builds import Build, BuildState, Pending, SentRecord
from kyas.search.documents import Document, digest, entry_record, record_document
from kyas.search.indexing.catalogue import Backend, IndexSource
from kyas.search.layout import ENTRIES
from kyas.search.parts import split
from kyas.search.targets import RejectedError, UnavailableError
from kyas.store import Store, changes
from kyas.store.changes import Change

BATCH = 100
PAUSES = (0.5, 2.0)  # before each further try of a batch
MAX_FAILED_BATCHES = 3  # in a row, after which the target is taken to be down

_SCANNED = 1000
_UNKNOWN = "?"  # the digest of a part that may or may not have arrived


class _Absence(Enum):
    LOST = auto()  # a crawl no longer finds it, which may be the site's fault
    MEANT = auto()  # retracted, withdrawn, found to be a duplicate, or now in another index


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
        return SentRecord(parts, self.before.present, Pending.FAILED, problem)


class Feeder:
    """The caller holds the index's lock."""

    def __init__(
        self,
        store: Store,
        place: Backend,
        source: IndexSource,
        build: Build,
        tick: Callable[[], None],
    ) -> None:
        self._store, self._place, self._source, self._build = store, place, source, build
        self._index, self._tick = place.index(build), tick
        self._failed_batches = 0
        self.done: Counter[str] = Counter()

    def catch_up(self) -> None:
        for job, shapes in self._source.shapes.items():
            name = f"{job} {' '.join(shapes)}"  # other shapes start anew
            while found := self._since(self._build.cursors.get(name, 0)):
                self._take([change for change in found if change.job == job])
                self._build.cursors[name] = found[-1].serial
                self._store.write(self._save_cursors)

    def retry(self) -> None:
        for keys in self._pending(Pending.FAILED):
            with self._store.read() as db:
                found = changes.of_keys(db, keys)
            self._take([change for change in found if change.job in self._source.jobs])

    def remove_gone(self) -> None:
        for keys in self._pending(Pending.GONE):
            with self._store.read() as db:
                sent = builds.sent(db, self._build, keys)
            self._send([_Write(key, before, {}, []) for key, before in sent.items()])

    def _save_cursors(self, db: Connection) -> None:
        builds.change(db, self._build, cursors=self._build.cursors)

    def _since(self, serial: int) -> list[Change]:
        with self._store.read() as db:
            return changes.since(db, serial, _SCANNED)

    def _pending(self, state: Pending) -> Iterator[list[str]]:
        with self._store.read() as db:
            keys = list(builds.pending(db, self._build, state))
        return (keys[at : at + BATCH] for at in range(0, len(keys), BATCH))

    def _take(self, found: Sequence[Change]) -> None:
        with self._store.read() as db:
            sent = builds.sent(db, self._build, [change.key for change in found])
        found = [change for change in found if change.key in sent or self._belongs(change)]
        for at in range(0, len(found), BATCH):
            batch = found[at : at + BATCH]
            if len(self._source.jobs) > 1 and not self._build.frozen:
                self._compare(*self._among_jobs(batch))
            else:
                with self._store.read() as db:
                    current = dict(self._load(db, batch))
                self._compare(current, sent)
            self._tick()

    def _among_jobs(
        self, batch: Sequence[Change]
    ) -> tuple[dict[str, Document | _Absence], dict[str, SentRecord]]:
        """Several jobs' records of one URL have one objectID. The latest stands for them all, and
        takes over what was sent for another, so that no removal of that one touches it."""
        with self._store.read() as db:
            others = changes.of_other_jobs(db, [change.key for change in batch])
            batch = [*batch, *(change for change in others if change.job in self._source.jobs)]
            current = dict(self._load(db, batch))
            sent = builds.sent(db, self._build, current)
        standing = {key: now for key, now in current.items() if isinstance(now, dict)}
        by_age = sorted(standing, key=lambda key: (standing[key].get("crawled_at", 0), key))
        latest = {standing[key]["objectID"]: key for key in by_age}
        current |= dict.fromkeys(standing.keys() - latest.values(), _Absence.MEANT)
        moves: dict[str, SentRecord | None] = {}
        for key, before in sent.items():
            for heir in {latest[part] for part in before.parts if part in latest} - {key}:
                moves |= {key: None, heir: before}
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
            job, entry, record = self._source.jobs[name], entries.get(key), records.get(key)
            if entry and (entry.is_out or not self._place.is_remote):
                yield (
                    key,
                    record_document(entry_record(entry.data, entry.url, job), (), layout, job),
                )
            elif record is None or record.retracted or (record.data or {}).get("duplicate_of"):
                yield key, _Absence.MEANT
            elif record.data is None:
                yield key, _Absence.LOST
            else:
                ranked = {criterion.field for criterion in layout.ranking}
                signals = {k: v for k, v in (record.signals or {}).items() if k in ranked}
                yield key, record_document(record.data | signals, record.outline or (), layout, job)

    def _compare(
        self, current: Mapping[str, Document | _Absence], sent: Mapping[str, SentRecord]
    ) -> None:
        writes, marks = [], {}
        for key, now in current.items():
            before = sent.get(key, SentRecord())
            if self._build.frozen and now is not _Absence.MEANT:
                continue
            if isinstance(now, _Absence):
                if now is _Absence.LOST and before.present and self._build.state == BuildState.LIVE:
                    marks[key] = before._replace(state=Pending.GONE, problem=None)
                elif key in sent:
                    writes.append(_Write(key, before, {}, []))
                continue
            parts = split(now, self._index.layout)
            digests = {part["objectID"]: digest(part) for part in parts}
            if digests != before.parts:
                same = {name for name, _ in digests.items() & before.parts.items()}
                new = [part for part in parts if part["objectID"] not in same]
                writes.append(_Write(key, before, digests, new))
            elif before.state:
                marks[key] = SentRecord(digests, present=True)
        self._record(marks)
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
        """A batch that is refused is halved until the records at fault stand alone."""
        try:
            self._write(writes)
        except RejectedError as error:
            if len(writes) == 1:
                self._record({writes[0].key: writes[0].unsure(str(error))})
            else:
                self._deliver(writes[: len(writes) // 2])
                self._deliver(writes[len(writes) // 2 :])
            return
        self._record(
            {w.key: SentRecord(w.parts, present=True) if w.parts else None for w in writes}
        )
        self.done.update("sent" if write.parts else "removed" for write in writes)

    def _write(self, writes: Sequence[_Write]) -> None:
        documents = [document for write in writes for document in write.documents]
        removed = [key for write in writes for key in write.removed]
        for pause in PAUSES:
            try:
                return self._place.target.write(self._index, documents, removed)
            except UnavailableError:
                time.sleep(pause)
        return self._place.target.write(self._index, documents, removed)

    def _record(self, outcomes: Mapping[str, SentRecord | None]) -> None:
        if outcomes:
            self._store.write(lambda db: builds.record(db, self._build, outcomes))
