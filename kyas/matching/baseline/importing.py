"""Imports a collection in one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from kyas.items import Candidate
from kyas.jobs import Job
from kyas.matching import library
from kyas.matching.db import baseline, index, links, members
from kyas.matching.encoder import Encoder
from kyas.matching.groups import SubjectGroup, group, profiles_of
from kyas.matching.linkage.stored import Clusters
from kyas.matching.profiles import Profile
from kyas.matching.resolution import Neighbour, entity_key, resolve
from kyas.store import Store
from kyas.utils.batches import batched
from kyas.utils.words import plain_words

_BATCH = 2000


class RenamedError(Exception):
    def __init__(self, record: Candidate, before: str) -> None:
        super().__init__(f"the id {record.baseline_id!r} was imported as {before!r}")
        self.record = record


@dataclass(frozen=True)
class Imported:
    added: int
    changed: int
    known: int
    duplicates: int  # of the added and the changed, those that repeat another record


def import_records(
    store: Store, job: Job, run_id: int, records: Sequence[Candidate], *, rename: bool = False
) -> Imported:
    """Import records. One with a known id replaces the earlier version.

    A changed name needs `rename`, since two files may simply number their rows alike."""
    with store.read() as db:
        known = baseline.versions(db, job.name)
    fresh = [
        record
        for key, record in {record.candidate_id: record for record in records}.items()
        if key not in known or known[key].content_hash != record.content_hash
    ]
    changed = [record for record in fresh if record.candidate_id in known]
    for record in changed:
        before = known[record.candidate_id].name
        if not rename and plain_words(before) != plain_words(record.entity_name or ""):
            raise RenamedError(record, before)
    duplicates = 0
    if fresh and job.linkage:
        duplicates = store.write(partial(_put_listings, job, run_id, fresh))
    elif fresh:
        duplicates = store.write(_EntryImport(store, job, fresh).put)
    return Imported(len(fresh) - len(changed), len(changed), len(records) - len(fresh), duplicates)


def _put_listings(job: Job, run_id: int, records: Sequence[Candidate], db: Connection) -> int:
    clusters = Clusters(job, run_id)
    for batch in batched(records, _BATCH):
        baseline.put(db, job.name, [(record, None, None) for record in batch])
        links.put(db, job.name, list(map(clusters.encode, batch)), imported=True)
    own = {record.candidate_id for record in records}
    return sum(1 for x in clusters.relink_all(db) if x.evidence and x.candidate_id in own)


class _EntryImport:
    """Groups the file's records into subjects beforehand, so that the transaction is short."""

    def __init__(self, store: Store, job: Job, records: Sequence[Candidate]) -> None:
        self._job = job.name
        self._records = records
        self._encoder = Encoder(job)
        with store.read() as db:
            self._matcher = library.matcher(db, self._encoder)
        self._profiles = profiles_of(records, self._encoder)
        self._groups = group(self._profiles, self._encoder, self._matcher)

    def put(self, db: Connection) -> int:
        before, keys = baseline.versions(db, self._job), baseline.subject_keys(db, self._job)
        subject_ids = [self._stored_subject(db, found) if keys else None for found in self._groups]
        touched = {owner for owner in subject_ids if owner is not None}
        new = [n for n, owner in enumerate(subject_ids) if owner is None]
        for batch in batched(new, _BATCH):
            groups = [self._groups[n] for n in batch]
            subjects = [(_free_key(g.profile, keys), g.vector, vars(g.profile)) for g in groups]
            for n, subject_id in zip(batch, index.add(db, self._job, subjects), strict=True):
                subject_ids[n] = subject_id
        placed = sorted(
            (n, owner)
            for g, owner in zip(self._groups, subject_ids, strict=True)
            for n in g.members
        )
        for rows in batched(placed, _BATCH):
            found = [(self._records[n], owner, vars(self._profiles[n])) for n, owner in rows]
            baseline.put(db, self._job, found)
        left = (before.get(record.candidate_id) for record in self._records)
        touched.update(version.subject_id for version in left if version and version.subject_id)
        for subject_id in sorted(touched):  # what was new may be known now, and the reverse
            library.reindex(db, self._encoder, subject_id)
            members.reopen(db, subject_id, cause="")
        return len(self._records) - len(self._groups)

    def _stored_subject(self, db: Connection, found: SubjectGroup) -> int | None:
        hits = index.search(db, self._encoder.query(found.profile, found.vector))
        neighbours = []
        for subject in index.load(db, [hit.subject_id for hit in hits]):
            other = Profile(**subject.profile)
            comparison = self._matcher.compare(found.profile, other)
            neighbours.append(Neighbour(subject.id, subject.key, other, comparison))
        match = resolve(neighbours, self._matcher).match
        return match.subject_id if match else None


def _free_key(profile: Profile, taken: set[str]) -> str:
    key = wanted = entity_key(profile)
    number = 1
    while key in taken:
        number += 1
        key = f"{wanted}:{number}"
    taken.add(key)
    return key
