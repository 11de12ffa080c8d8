"""The subjects of a job as the decide and publish stages see and change them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from sqlalchemy import Connection

from kyas.matching.amendments import Amendments
from kyas.matching.db import corrections, index, members
from kyas.matching.db.members import Member
from kyas.matching.encoder import Encoder
from kyas.matching.pairs import Matcher
from kyas.matching.profiles import Profile, merge
from kyas.matching.sources import Findings, SourcePage
from kyas.store import models
from kyas.store.serialise import from_json

# The names under which `kyas train` stores weights.
GATE = "gate correction"
MATCHER = "matcher"


def learnt(db: Connection, job: str, name: str) -> dict[str, float]:
    return dict(json.loads(models.load(db, job, name) or "{}"))


def matcher(db: Connection, encoder: Encoder) -> Matcher:
    return Matcher(encoder, learnt(db, encoder.job.name, MATCHER))


def findings_of(member: Member) -> Findings:
    return from_json(Findings, member.findings or {})


def source_pages(found: Sequence[Member]) -> list[SourcePage]:
    """Each without the facts that its hearing withheld."""
    result = []
    for member in found:
        if candidate := member.decided:
            findings = findings_of(member)
            facts = [fact for fact in candidate.facts if fact.claim not in findings.withheld]
            candidate = replace(candidate, facts=facts)
            result.append(SourcePage(candidate, member.sketch, member.credibility or 0, findings))
    return result


def profile_of(found: Sequence[Member]) -> Profile | None:
    """A rejected candidate shapes a subject only as long as it has no other."""
    counted = [member for member in found if member.outcome != "reject"] or found
    return merge([Profile(**member.profile) for member in counted]) if counted else None


def amendments(db: Connection, encoder: Encoder, subject_id: int) -> Amendments:
    return Amendments(encoder, corrections.of_subject(db, subject_id))


def hand_on(db: Connection, old: int, new: int) -> None:
    """Make a subject's corrections follow a member that moved to another."""
    left = [m for m in members.of_subject(db, old) if m.outcome != "reject"]
    corrections.hand_on(db, old, new, merged=not left)


def reindex(db: Connection, encoder: Encoder, subject_id: int) -> None:
    """Make the index follow a change to a subject's members or corrections."""
    profile = profile_of(members.of_subject(db, subject_id))
    profile = profile and amendments(db, encoder, subject_id).profile(profile)
    index.change(db, subject_id, (encoder.encode(profile), asdict(profile)) if profile else None)
