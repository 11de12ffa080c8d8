"""Keeps the stored clusters of a job current.

A new record can join two clusters, or show that one is really a chain's branches. So all clusters
around it are worked out again, and every record whose cluster changes is rewritten.
"""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection

from kyas.extraction.db import candidates
from kyas.items import Candidate, Decision
from kyas.jobs import Job
from kyas.matching.agents.harness import RULES
from kyas.matching.db import decisions, links
from kyas.matching.db.links import Encoded, Linked
from kyas.matching.linkage.linker import MAX_HOLDERS, Linker
from kyas.store import privacy, records


def duplicate_fields(linked: Linked) -> dict[str, Any]:
    """Return the fields that show whether a record is a duplicate."""
    duplicate = linked.cluster_id != linked.candidate_id
    return {
        "cluster_id": linked.cluster_id,
        "duplicate_of": linked.cluster_id if duplicate else None,
        "duplicate_evidence": linked.evidence,
    }


class Clusters:
    """The stored clusters of a job. Each method is a part of the caller's transaction."""

    def __init__(self, job: Job, run_id: int) -> None:
        self._job = job.name
        self._run_id = run_id
        self._linker = Linker(job)
        self._read = self._linker.reader.read

    def encode(self, record: Candidate) -> Encoded:
        names = self._linker.rules.roles.properties
        fields = {name: record.attributes[name] for name in names if record.attributes.get(name)}
        return Encoded(record.candidate_id, fields, self._read(fields).terms())

    def relink_around(self, db: Connection, own: Linked, *, deciding: bool = False) -> None:
        """Recompute the clusters around a record that was added, changed or removed."""
        keys = {term for term, _ in self._read(own.fields).search_terms()}
        counts = links.holders(db, self._job, keys)
        rare = [term for term in keys if counts.get(term, 0) <= MAX_HOLDERS]
        found = links.around(db, self._job, own.cluster_id, rare)
        terms = {term for other in found for term, _ in self._read(other.fields).terms()}
        counts = links.holders(db, self._job, terms)
        self._relink(db, found, counts, own.candidate_id if deciding else None)

    def relink_all(self, db: Connection) -> list[Linked]:
        return self._relink(db, links.of_job(db, self._job), None, None)

    def withdraw(self, db: Connection, candidate_id: str) -> None:
        if own := links.get(db, candidate_id):
            links.remove(db, own.id)
            decisions.supersede(db, candidate_id)
            self.relink_around(db, own)

    def _relink(
        self,
        db: Connection,
        found: Sequence[Linked],
        holders: Mapping[str, int] | None,
        deciding: str | None,
    ) -> list[Linked]:
        free = [linked for linked in found if not linked.apart]
        # The first of a cluster stands for it, and a private one would hide the public ones.
        private = privacy.among(db, (linked.candidate_id for linked in free))
        free.sort(key=lambda linked: linked.candidate_id in private)
        positions = self._linker.link([self._read(linked.fields) for linked in free], holders)
        by_id = {free[position].id: link for position, link in positions.items()}
        result = []
        changes = {}
        for old in found:
            link = by_id.get(old.id)
            new = old._replace(
                cluster_id=free[link.first].candidate_id if link else old.candidate_id,
                evidence=f"{free[link.nearest].candidate_id}: {link.evidence}" if link else None,
            )
            result.append(new)
            if new != old:
                changes[new.candidate_id] = {"cluster_id": new.cluster_id, "evidence": new.evidence}
                if not new.imported:
                    records.amend(db, new.candidate_id, duplicate_fields(new))
            moved = new.cluster_id != old.cluster_id and not new.imported
            if new.candidate_id == deciding or (moved and decisions.latest(db, new.candidate_id)):
                self._decide(db, new, link.probability if link else 1)
        links.set_columns(db, changes)
        return result

    def _decide(self, db: Connection, linked: Linked, confidence: float) -> None:
        [candidate] = candidates.load(db, [linked.candidate_id])
        alone = "A person set it apart." if linked.apart else "It repeats no earlier record."
        decision = Decision(
            decision_id=uuid4().hex,
            candidate_id=linked.candidate_id,
            source_url=candidate.source_url,
            canonical_entity_key=linked.cluster_id,
            cultural_gate="pass",
            novelty_verdict="skip" if linked.evidence else "net-new",
            cross_validation="accept",
            confidence=round(confidence, 3),
            rationale=f"It repeats {linked.evidence}." if linked.evidence else alone,
            decided_by=RULES,
            trace_id="",
        )
        decisions.add(db, self._job, self._run_id, decision)
