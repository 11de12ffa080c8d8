"""The publish stage writes a job's entries, or else its records, to the store.

It sends nothing. The Sending extension delivers entries, and outside a crawl `Session.send` does.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any

from sqlalchemy import Connection

from kyas.documents.pdf import document_url
from kyas.extraction.db import candidates, pages
from kyas.extraction.domains.records import is_unchanged, record_of
from kyas.items import Candidate, Decision, Entry, Stage
from kyas.jobs.entries import Entries
from kyas.matching import library
from kyas.matching.agents.harness import PERSON
from kyas.matching.amendments import Amendments
from kyas.matching.audit.sampling import draw
from kyas.matching.db import corrections, decisions, index, links, members
from kyas.matching.db.corrections import Correction
from kyas.matching.db.members import ACCEPTED, BASELINE, CONTRIBUTING, Member
from kyas.matching.deferrals import Requirements
from kyas.matching.encoder import Encoder
from kyas.matching.entities import ledger
from kyas.matching.linkage.stored import Clusters, duplicate_fields
from kyas.pipelines.stages.base import CandidateStep, Context
from kyas.providers import BadReplyError
from kyas.publishing.db import deliveries, entries
from kyas.publishing.entries.composer import Composer, Composition
from kyas.publishing.entries.draft import Draft
from kyas.publishing.entries.prose import CAPABILITY, ProseWriter
from kyas.publishing.events.recorder import EventRecorder
from kyas.store import excerpts, privacy, records

logger = logging.getLogger(__name__)

Change = tuple[str, Entry]  # created, updated or withdrawn


@dataclass(frozen=True)
class _Material:
    """All that an entry depends on."""

    imported: list[Candidate]  # what human-made entries already say
    accepted: list[Member]
    corrections: list[Correction]

    @property
    def sources(self) -> list[Member]:
        return [member for member in self.accepted if member.outcome in CONTRIBUTING]

    @property
    def confirming(self) -> list[Member]:
        return [member for member in self.accepted if member.outcome not in CONTRIBUTING]


_Texts = dict[int, tuple[_Material, Composition | None]]  # by subject


class PublishEntryStep(CandidateStep):
    """Composes an entry afresh from its subject's accepted candidates, so facts can also leave.

    A model writes outside any transaction, and its text is stored only if its material is the same.
    """

    stage = Stage.PUBLISH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._events = EventRecorder(context.job, context.run_id)
        self._encoder = Encoder(self.job)
        self._requirements = Requirements(self.job)
        rules = self.job.entries or Entries()
        self._audit = rules.audit
        self._writer = None
        if rules.drafting and context.pool and context.pool.offers(CAPABILITY):
            self._writer = ProseWriter(self._encoder, context.pool, context.count)
        self._composer = Composer(self._encoder, self._rewrite)

    def run(self, item: Candidate | Decision) -> list[Entry]:
        changes = self._attempt(item.candidate_id)
        while changes is None:
            self.context.count("entries/redrafted")
            changes = self._attempt(item.candidate_id)
        for change, _ in changes:
            self.context.count(f"entries/{change}")
        pages.drop_unneeded(self.store, self.job.name, item.source_url)
        return [entry for change, entry in changes if change != "withdrawn"]

    def set_aside(self, item: Candidate | Decision, reason: str) -> None:
        with self.store.read() as db:
            candidate = _waiting(db, item.candidate_id)
        if candidate:
            super().set_aside(candidate, reason)

    def _attempt(self, candidate_id: str) -> list[Change] | None:
        """Return the changed entries, or None if the library changed while the model wrote."""
        texts = None
        if self._writer:
            with self.store.read() as db:
                member = members.get(db, candidate_id) if _waiting(db, candidate_id) else None
                wanted = _materials(db, candidate_id, member)
            texts = {n: (material, self._compose(material)) for n, material in wanted.items()}
        return self.store.write(lambda db: self._commit(db, candidate_id, texts))

    def _compose(self, material: _Material) -> Composition | None:
        amendments = Amendments(self._encoder, material.corrections)
        sources, confirming = map(library.source_pages, (material.sources, material.confirming))
        return self._composer.compose(sources, amendments, material.imported, confirming)

    def _rewrite(self, title: str, draft: Draft, amendments: Amendments) -> Draft:
        try:
            return self._writer.rewrite(title, draft, amendments) if self._writer else draft
        except BadReplyError as error:
            logger.warning("%r keeps its extracts; the model's draft is unusable: %s", title, error)
            self.context.count("entries/undrafted")
            return draft

    def _commit(
        self, db: Connection, candidate_id: str, texts: _Texts | None
    ) -> list[Change] | None:
        candidate = _waiting(db, candidate_id)
        if candidate is None:
            return []
        member = members.get(db, candidate_id)
        decision = decisions.latest(db, candidate_id)
        materials = _materials(db, candidate_id, member)
        if texts is None:
            texts = {n: (material, self._compose(material)) for n, material in materials.items()}
        elif materials != {n: material for n, (material, _) in texts.items()}:
            return None
        candidates.advance(db, candidate, None)
        is_private = privacy.is_private(db, candidate_id)
        accepted = decision is not None and decision.cross_validation == "accept" and not is_private
        shape = self.job.shapes.get(candidate.shape) if accepted else None
        ledger.record(db, self.job.name, candidate, shape)
        self._events.publish(db, candidate)
        if member is None or member.subject_id is None or decision is None:
            return []  # retired before it was decided
        home: int | None = member.subject_id
        if candidate.retired or is_private:
            members.remove(db, candidate_id)
            decisions.supersede(db, candidate_id)
            library.reindex(db, self._encoder, member.subject_id)
            members.reopen(db, member.subject_id, candidate_id)
            home = None
        changes = (self._put(db, n, *texts[n], decision, home) for n in texts)
        return [change for change in changes if change]

    def _is_complete(self, material: _Material) -> bool:
        """Return whether the accepted pages suffice; one may rest on a page that still waits."""
        sources = library.source_pages(material.accepted)
        if material.imported or any(source.findings.judge == PERSON for source in sources):
            return True
        if not all(source.findings.is_held_to_bar for source in sources):
            return True  # an entry of release 0.1.0 is being merged into this subject
        return not self._requirements.missing([source.candidate for source in sources])

    def _put(
        self,
        db: Connection,
        subject_id: int,
        material: _Material,
        text: Composition | None,
        cause: Decision,
        home: int | None,
    ) -> Change | None:
        """Write or withdraw a subject's entry. `home` is the subject of `cause`'s candidate."""
        entries.set_contributors(db, subject_id, _used(material, text))
        before = entries.get(db, subject_id)
        if before is None and not self._is_complete(material):
            return None
        if text is None:
            entries.withdraw(db, subject_id, merged_into=None if home == subject_id else home)
            return ("withdrawn", before) if before else None
        supplements = material.imported[0].baseline_id if material.imported else None
        [subject] = index.load(db, [subject_id])
        entry_id = blake2b(f"{self.job.name}\n{subject.key}".encode(), digest_size=8).hexdigest()
        drawn = draw(entry_id, library.source_pages(material.accepted), self._audit)
        reason = drawn.stratum if drawn.sampled else None
        if before and replace(before, supplements=supplements, **vars(text)) == before:
            entry = replace(before, audit_sampled=drawn.sampled, sample_reason=reason)
            entries.redraw(db, subject_id, entry, drawn.chance, drawn.rank)
            return None
        entry = Entry(
            entry_id=entry_id,
            canonical_entity_key=subject.key,
            candidate_id=cause.candidate_id,
            decision_id=cause.decision_id,
            mode="shadow",
            action="update" if before else "create",
            reencoded=True,
            supplements=supplements,
            audit_sampled=drawn.sampled,
            sample_reason=reason,
            **vars(text),
        )
        entries.put(db, self.job.name, subject_id, entry, drawn.chance, drawn.rank)
        entry = deliveries.update_after_store(db, self.job.name, entry, self.context.promotion)
        return ("updated" if before else "created"), entry


def _used(material: _Material, text: Composition | None) -> list[str]:
    """Return the ids of the candidates that give the entry facts, or that it cites as well."""
    cited = {document_url(citation.source_url) for citation in text.citations} if text else set()
    return [
        member.decided.candidate_id
        for member in material.accepted
        if member.decided
        and (member.outcome in CONTRIBUTING or document_url(member.decided.source_url) in cited)
    ]


def _materials(db: Connection, candidate_id: str, member: Member | None) -> dict[int, _Material]:
    """Load the material of each subject whose entry has, or will have, a candidate's facts."""
    if member is None or member.subject_id is None or member.outcome is None:
        return {}
    materials = {}
    for subject_id in sorted({member.subject_id, *entries.using(db, candidate_id)}):
        found = members.of_subject(db, subject_id)
        materials[subject_id] = _Material(
            [m.decided for m in found if m.decided and m.outcome == BASELINE],
            [m for m in found if m.outcome in ACCEPTED],
            corrections.of_subject(db, subject_id),
        )
    return materials


def _waiting(db: Connection, candidate_id: str) -> Candidate | None:
    found = candidates.load(db, [candidate_id])
    return found[0] if found and found[0].waits_for == Stage.PUBLISH else None


class PublishRecordStep(CandidateStep):
    """Writes each candidate as a record of its own, for a job without `entries`."""

    stage = Stage.PUBLISH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._events = EventRecorder(context.job, context.run_id)
        self._clusters = Clusters(self.job, context.run_id) if self.job.linkage else None

    def run(self, item: Candidate) -> Sequence[Any]:
        record = None if item.retired else record_of(item, self.job.shapes[item.shape])

        def commit(db: Connection) -> bool:
            if not candidates.advance(db, item, None, final=True):
                return False
            ledger.record(db, self.job.name, item, self.job.shapes.get(item.shape))
            self._events.publish(db, item)
            if record is None:
                records.remove(db, item.candidate_id)
                excerpts.drop_unneeded(db, self.job.name, item.source_url)
                if self._clusters:
                    self._clusters.withdraw(db, item.candidate_id)
            else:
                earlier = records.get(db, item.candidate_id) if item.crawled_at else None
                if earlier and is_unchanged(earlier, record):
                    record.update(earlier)  # so that no search target takes it for changed
                linked = links.get(db, item.candidate_id) if self._clusters else None
                if linked:
                    record.update(duplicate_fields(linked))
                stored = records.put(db, self.job.name, item.candidate_id, record, item.outline)
                record.update(stored)
            return True

        if not self.store.write(commit):
            return []
        pages.drop_unneeded(self.store, self.job.name, item.source_url)
        self.context.count("records/retired" if record is None else "records/written")
        return [] if record is None else [record]
