"""Reads and changes a job's subjects for the decide and publish stages."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from sqlalchemy import Connection

from kyas.matching.amendments import Amendments
from kyas.matching.db import corrections, index, members
from kyas.matching.db.members import Member
from kyas.matching.encoder import Encoder
from kyas.matching.matcher import Matcher
from kyas.matching.profiles import Profile, merge
from kyas.matching.sources import Findings, SourcePage
from kyas.store import checkpoints
from kyas.store.serialise import from_json

# The names under which `kyas train` stores weights.
GATE = "gate correction"
MATCHER = "matcher"


def learnt_weights(db: Connection, job: str, name: str) -> dict[str, float]:
    return dict(json.loads(checkpoints.load(db, job, name) or "{}"))


def matcher(db: Connection, encoder: Encoder) -> Matcher:
    return Matcher(encoder, learnt_weights(db, encoder.job.name, MATCHER))


def findings_of(member: Member) -> Findings:
    return from_json(Findings, member.findings or {})


def source_pages(found: Sequence[Member]) -> list[SourcePage]:
    """Return members as sources, without the facts that their decisions withheld."""
    result = []
    for member in found:
        if candidate := member.decided:
            findings = findings_of(member)
            facts = [fact for fact in candidate.facts if fact.claim not in findings.withheld]
            candidate = replace(candidate, facts=facts)
            result.append(SourcePage(candidate, member.sketch, member.credibility or 0, findings))
    return result


def profile_of(found: Sequence[Member]) -> Profile | None:
    """Merge the members' profiles. Rejected ones count only if there are no others."""
    counted = [member for member in found if member.outcome != "reject"] or found
    return merge([Profile(**member.profile) for member in counted]) if counted else None


def amendments(db: Connection, encoder: Encoder, subject_id: int) -> Amendments:
    return Amendments(encoder, corrections.of_subject(db, subject_id))


def copy_corrections(db: Connection, old: int, new: int) -> None:
    """Copy a subject's corrections to the subject that one of its members moved to."""
    left = [m for m in members.of_subject(db, old) if m.outcome != "reject"]
    corrections.copy(db, old, new, merged=not left)


def reindex(db: Connection, encoder: Encoder, subject_id: int) -> None:
    """Update the index after a change to a subject's members or corrections."""
    profile = profile_of(members.of_subject(db, subject_id))
    profile = amendments(db, encoder, subject_id).profile(profile) if profile else None
    index.change(db, subject_id, (encoder.encode(profile), asdict(profile)) if profile else None)
