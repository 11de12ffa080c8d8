"""Stores a person's label, and has the candidates that it concerns decided again."""

import json
from collections.abc import Sequence
from hashlib import blake2b

from sqlalchemy import Connection

from kyas.errors import InputError
from kyas.items import Candidate
from kyas.jobs import Job
from kyas.matching import library
from kyas.matching.agents.context import DecisionContext
from kyas.matching.db import index, members, reviews
from kyas.matching.db.members import CONTRIBUTING, Member
from kyas.matching.db.reviews import Ruling
from kyas.matching.encoder import Encoder
from kyas.matching.resolution import Neighbour
from kyas.publishing.db import entries, lookup
from kyas.publishing.db.entries import StoredEntry
from kyas.publishing.db.lookup import LookupResult
from kyas.store import Store
from kyas.store.tables.reviews import Label

_MAX_SIMILAR = 3

Page = tuple[Candidate, Member]


class Reviewer:
    def __init__(self, store: Store, job: Job) -> None:
        if job.entries is None:
            raise InputError(f"job {job.name} writes no entries, so it has nothing to review")
        self.store = store
        self.job = job
        with store.read() as db:
            self._matcher = library.matcher(db, Encoder(job))

    def label(
        self,
        reference: str,
        label: Label,
        *,
        source: int | None = None,
        same_as: str | None = None,
        category: str | None = None,
    ) -> None:
        """Label an entry, its citation number `source`, or a candidate, for the decide stage.

        `same_as` names the subject for `same`, and `category` goes with `right`."""
        if (label is Label.SAME) != (same_as is not None):
            raise InputError("`same`, and only that, needs the id or key of the other subject")
        if category is not None and label is not Label.RIGHT:
            raise InputError("a category goes with the label `right` only")
        if source is not None and label is Label.RIGHT:
            raise InputError("`right` is said of a whole entry, not of one source")
        ruling = Ruling(label, None if category is None else self.job.term_id("category", category))
        self.store.write(lambda db: self._commit(db, reference, ruling, source, same_as))

    def similar(self, db: Connection, candidate: Candidate, member: Member) -> list[Neighbour]:
        """Return the other subjects that a reviewer is shown, and rules out by saying `right`."""
        found = self._context(candidate, member).find_match(db).neighbours
        others = (n for n in found if n.subject_id != member.subject_id)
        return [n for n in others if n.comparison.similar][:_MAX_SIMILAR]

    def _commit(
        self, db: Connection, reference: str, ruling: Ruling, source: int | None, other: str | None
    ) -> None:
        target = lookup.find_one(db, reference, self.job.name)
        subject_id = target.subject_id
        if subject_id is None:
            raise InputError(f"{reference}: not decided yet; run `kyas work` first")
        stored = None if target.candidate_id else entries.stored(db, subject_id)
        pages = _labelled_pages(db, target, stored, source, ruling)
        if not pages:
            raise InputError(f"{reference}: no crawled page stands behind it any more")
        if other is not None:
            self._join(db, pages, lookup.find_one(db, other, self.job.name), subject_id)
        elif ruling.label is Label.APART:
            if not (target.candidate_id or source):
                raise InputError(
                    f"{reference}: `apart` needs the number of the source to split off"
                )
            for page in pages:
                self._split(db, *page)
        else:
            self._rule(db, pages, ruling)
        if stored and stored.withdrawn:
            reviews.amend_audit(db, subject_id, ruling.label)
        elif stored:
            _audit(db, self.job.name, subject_id, stored, ruling.label)
        # An entry that was found right stays as it was read.
        if not (ruling == Ruling(Label.RIGHT) and stored and not stored.withdrawn):
            members.decide_again(db, [candidate.candidate_id for candidate, _ in pages])

    def _rule(self, db: Connection, pages: Sequence[Page], ruling: Ruling) -> None:
        unfiled = all(candidate.category_id is None for candidate, _ in pages)
        if ruling.approves and unfiled and self.job.categories and ruling.category_id is None:
            raise InputError(f"{pages[0][0].entity_name!r} has no category, so `right` needs one")
        for candidate, member in pages:
            reviews.put_ruling(db, self.job.name, candidate, ruling)
            own = self._context(candidate, member).neighbours(db, [member.subject_id or 0])
            self._pair(db, candidate, own if ruling.approves else [], same=True)
        if ruling.approves:
            unlike = [n for n in self.similar(db, *pages[0]) if not n.comparison.same]
            self._pair(db, pages[0][0], unlike, same=False)

    def _join(
        self, db: Connection, pages: Sequence[Page], other: LookupResult, own_id: int
    ) -> None:
        if other.subject_id in (None, own_id) or not members.of_subject(db, other.subject_id or 0):
            raise InputError("`same` needs another subject, and one that has a page or an entry")
        assert other.subject_id
        if len(pages) == len(members.all_of_subject(db, own_id)):
            reviews.forget_splits(db, other.subject_id, own_id)
        for candidate, member in pages:
            found = self._context(candidate, member).neighbours(db, [other.subject_id])
            self._pair(db, candidate, found, same=True)

    def _split(self, db: Connection, candidate: Candidate, member: Member) -> None:
        found = self._context(candidate, member).find_match(db).neighbours
        close = [n for n in found if n.comparison.same or n.subject_id == member.subject_id]
        if not close:
            raise InputError(f"{candidate.source_url}: it is a subject of its own already")
        self._pair(db, candidate, close, same=False)

    def _pair(
        self, db: Connection, candidate: Candidate, found: Sequence[Neighbour], *, same: bool
    ) -> None:
        for neighbour in found:
            pair = (candidate.candidate_id, neighbour.subject_id, neighbour.comparison.features)
            reviews.put_pairing(db, self.job.name, *pair, same=same)

    def _context(self, candidate: Candidate, member: Member) -> DecisionContext:
        return DecisionContext(self.store, self._matcher, candidate, member)


def _labelled_pages(
    db: Connection,
    target: LookupResult,
    stored: StoredEntry | None,
    source: int | None,
    ruling: Ruling,
) -> list[Page]:
    """Return the pages that a label is about. `right` covers only those that the entry uses."""
    found = members.all_of_subject(db, target.subject_id or 0)
    pages = [(member.decided, member) for member in found if member.decided]
    if source is not None:
        cited = {c.number: c.source_url for c in stored.entry.citations} if stored else {}
        if source not in cited:
            raise InputError(f"source {source}: no entry of this id has such a citation")
        return [page for page in pages if page[0].source_url == cited[source]]
    if target.candidate_id:
        return [page for page in pages if page[0].candidate_id == target.candidate_id]
    if stored and stored.merged_into:
        [survivor] = index.load(db, [stored.merged_into])
        raise InputError(f"{stored.entry.entry_id}: it was merged into {survivor.key}")
    if ruling.approves and stored and not stored.withdrawn:
        return [page for page in pages if page[1].outcome in CONTRIBUTING]
    return pages


def _audit(db: Connection, job: str, subject_id: int, stored: StoredEntry, label: Label) -> None:
    entry = stored.entry
    cited = sorted(citation.source_url for citation in entry.citations)
    state = json.dumps([entry.title, entry.field_category, entry.field_province, cited])
    reviews.audit(
        db,
        job,
        subject_id,
        label,
        version=blake2b(state.encode(), digest_size=8).hexdigest(),
        stratum=entry.sample_reason,
        chance=stored.audit_chance if entry.audit_sampled else None,
    )
