"""Loads a candidate's neighbouring subjects for the agents."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from kyas.extraction.db import pages
from kyas.items import Candidate
from kyas.matching import library
from kyas.matching.agents.case import Sources
from kyas.matching.amendments import Amendments
from kyas.matching.db import index, members, precedents, reviews
from kyas.matching.db.index import IndexHit
from kyas.matching.db.members import BASELINE, CONTRIBUTING, Member
from kyas.matching.db.precedents import Precedent
from kyas.matching.matcher import Matcher
from kyas.matching.profiles import Profile
from kyas.matching.resolution import Neighbour, Resolution, resolve
from kyas.store import Store

_PRECEDENTS = 3  # of one subject


class DecisionContext:
    """Remembers what it has read, so that a decision is committed only while that is unchanged."""

    def __init__(
        self,
        store: Store,
        matcher: Matcher,
        item: Candidate,
        member: Member,
        is_usable: Callable[[Candidate], bool] = lambda _: True,
    ) -> None:
        self._store = store
        self._matcher = matcher
        self._encoder = encoder = matcher.encoder
        self._item = item
        self._is_usable = is_usable
        self.member = member
        self.profile = Profile(**member.profile)
        self._query = encoder.query(self.profile, encoder.encode(self.profile))
        self._amendments = Amendments(encoder)  # of its own subject
        self._hits: list[IndexHit] = []
        self._revisions: dict[int, int] = {}
        self._placement: tuple[int | None, frozenset[int]] = (None, frozenset())
        self.alone: index.IndexedSubject | None = None  # its subject, if it is the only member

    def find_match(self, db: Connection) -> Resolution:
        self._placement = self._read_placement(db)
        joined, parted = self._placement
        own = self.member.subject_id
        if own is not None and own not in parted:
            self._amendments = library.amendments(db, self._encoder, own)
        if self._amendments:
            amended = self._amendments.profile(self.profile)
            self._query = self._encoder.query(amended, self._encoder.encode(amended))
        self._hits = index.search(db, self._query)
        ids = [*(hit.subject_id for hit in self._hits), own, joined]
        neighbours = self.neighbours(db, [n for n in dict.fromkeys(ids) if n is not None])
        return replace(resolve(neighbours, self._matcher, joined), parted=bool(parted))

    def is_current(self, db: Connection) -> bool:
        return (
            index.search(db, self._query) == self._hits
            and index.revisions(db, list(self._revisions)) == self._revisions
            and self._read_placement(db) == self._placement
        )

    def neighbours(self, db: Connection, ids: Sequence[int]) -> list[Neighbour]:
        found = []
        own = self._amendments.profile(self.profile)
        for subject in index.load(db, [n for n in ids if n not in self._placement[1]]):
            self._revisions.setdefault(subject.id, subject.revision)
            other: Profile | None = Profile(**subject.profile)
            if subject.id == self.member.subject_id:  # decided before: it must not match itself
                other = library.profile_of(self._others(db, subject.id))
                other = self._amendments.profile(other) if other else None
            if other is None:
                self.alone = subject
            else:
                comparison = self._matcher.compare(own, other)
                found.append(Neighbour(subject.id, subject.key, other, comparison))
        return found

    def sources(self, subject: Neighbour | None) -> Sources:
        if subject is None:
            return Sources(category_id=self._amendments.category_id if self.alone else None)
        with self._store.read() as db:
            category_id = library.amendments(db, self._encoder, subject.subject_id).category_id
            found = list(filter(self._counts_as_source, self._others(db, subject.subject_id)))
        # The page that began an entry adds nothing to those that came after it.
        began = (self.member.outcome, self.member.subject_id) == ("net-new", subject.subject_id)
        holding = (BASELINE,) if began else (BASELINE, *CONTRIBUTING)
        return Sources(
            others=library.source_pages([m for m in found if m.outcome != BASELINE]),
            held=library.source_pages([m for m in found if m.outcome in holding]),
            category_id=category_id,
        )

    def precedents(self, resolution: Resolution) -> list[Precedent]:
        similar = (n for n in resolution.neighbours if n.comparison.similar)
        ids = [n.subject_id for n in (resolution.match, *similar) if n]
        if not ids:
            return []
        with self._store.read() as db:
            return precedents.of_subjects(db, ids, _PRECEDENTS, excluding=self._item.candidate_id)

    def search(self, name: str) -> list[Neighbour]:
        renamed = replace(self.profile, names=[name[:200]], aliases=[])
        query = self._encoder.query(renamed, self._encoder.encode(renamed))
        with self._store.read() as db:
            return self.neighbours(db, [hit.subject_id for hit in index.search(db, query)])

    def page_text(self, candidate: Candidate) -> str | None:
        job = self._encoder.job.name
        page = pages.read_document(self._store, job, candidate.source_url, candidate.content_hash)
        return page.text if page else None

    def _read_placement(self, db: Connection) -> tuple[int | None, frozenset[int]]:
        own = self.member.subject_id
        if own is None:  # nobody has seen it yet
            return None, frozenset()
        joined, parted = reviews.placement(db, self._item.candidate_id, own)
        began = joined is None and own not in parted and self.member.outcome == "net-new"
        # The page that began a subject stays with those that a person put beside it.
        return own if began and reviews.was_joined(db, own) else joined, parted

    def _others(self, db: Connection, subject_id: int) -> list[Member]:
        found = members.of_subject(db, subject_id)
        return [m for m in found if m.decided and m.decided.candidate_id != self._item.candidate_id]

    def _counts_as_source(self, member: Member) -> bool:
        if member.outcome == "defer":
            return member.decided is not None and self._is_usable(member.decided)
        return member.outcome != "reject"
