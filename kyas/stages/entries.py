"""The publish stage of a job that writes entries."""

from __future__ import annotations

from dataclasses import replace
from hashlib import blake2b

from sqlalchemy import Connection

from kyas.audit.sampling import draw
from kyas.items import Candidate, Decision, Entry, Stage
from kyas.jobs.entries import Entries
from kyas.matching.encoder import Encoder
from kyas.publishing.composer import Composer
from kyas.stages import library
from kyas.stages.base import CandidateStep, Context
from kyas.store import candidates, decisions, deliveries, entries, index, members, pages
from kyas.store.members import BASELINE, CONTRIBUTING

Change = tuple[str, Entry]  # created, updated or withdrawn


class EntryStep(CandidateStep):
    """An entry is always composed afresh from its subject's accepted candidates, so facts leave
    it the same way as they come."""

    stage = Stage.PUBLISH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._encoder = Encoder(self.job)
        self._composer = Composer(self._encoder)
        self._audit = (self.job.entries or Entries()).audit

    def run(self, item: Candidate | Decision) -> list[Entry]:
        changes = self.store.write(lambda db: self._commit(db, item.candidate_id))
        for change, _ in changes:
            self.context.count(f"entries/{change}")
        pages.drop_spent(self.store, self.job.name, item.source_url)
        return [entry for change, entry in changes if change != "withdrawn"]

    def set_aside(self, item: Candidate | Decision, reason: str) -> None:
        with self.store.read() as db:
            candidate = _waiting(db, item.candidate_id)
        if candidate:
            super().set_aside(candidate, reason)

    def _commit(self, db: Connection, candidate_id: str) -> list[Change]:
        if (candidate := _waiting(db, candidate_id)) is None:
            return []
        candidates.advance(db, candidate, None)
        member, decision = members.get(db, candidate_id), decisions.latest(db, candidate_id)
        if member is None or member.subject_id is None or decision is None:
            return []  # retired before it was decided
        home: int | None = member.subject_id
        touched = sorted({member.subject_id, *entries.using(db, candidate_id)})
        if candidate.retired:
            members.remove(db, candidate_id)
            decisions.supersede(db, candidate_id)
            library.reindex(db, self._encoder, member.subject_id)
            members.reopen(db, member.subject_id, candidate_id)
            home = None
        changes = (self._recompose(db, subject_id, decision, home) for subject_id in touched)
        return [change for change in changes if change]

    def _recompose(
        self, db: Connection, subject_id: int, cause: Decision, home: int | None
    ) -> Change | None:
        """`home` is the subject that the candidate behind `cause` now belongs to."""
        found = members.of_subject(db, subject_id)
        human_made = [m.decided for m in found if m.decided and m.outcome == BASELINE]
        witnesses = library.witnesses([m for m in found if m.outcome in CONTRIBUTING])
        witnesses = library.beyond(human_made, witnesses, self._encoder)
        entries.set_contributors(db, subject_id, [w.candidate.candidate_id for w in witnesses])
        before, text = entries.get(db, subject_id), self._composer.compose(witnesses)
        if text is None:
            entries.withdraw(db, subject_id, merged_into=None if home == subject_id else home)
            return ("withdrawn", before) if before else None
        supplements = human_made[0].baseline_id if human_made else None
        [subject] = index.load(db, [subject_id])
        entry_id = blake2b(f"{self.job.name}\n{subject.key}".encode(), digest_size=8).hexdigest()
        accepted = library.witnesses([m for m in found if m.outcome in (*CONTRIBUTING, "skip")])
        drawn = draw(entry_id, accepted, self._audit)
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
        entry = deliveries.follow(db, self.job.name, entry, self.context.promotion)
        return ("updated" if before else "created"), entry


def _waiting(db: Connection, candidate_id: str) -> Candidate | None:
    found = candidates.load(db, [candidate_id])
    return found[0] if found and found[0].waits_for == Stage.PUBLISH else None
