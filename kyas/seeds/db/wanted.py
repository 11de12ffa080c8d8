"""How the pages of the latest subjects were decided, to tell what those subjects lack."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, case, exists, select

from kyas.store.tables.collections import baseline
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import decisions, members, subjects
from kyas.store.tables.reviews import Label, rulings


def pages_of_latest_subjects(
    connection: Connection, job: str, shapes: Collection[str], limit: int
) -> Sequence[Any]:
    """Return a row for each page of the subjects of the last `limit` decisions, by subject.

    Retired pages are included. Single values are taken out of the JSON columns, since decoding
    those whole would cost many times more."""
    latest = select(decisions.c.candidate_id).filter_by(job=job).order_by(decisions.c.id.desc())
    placed = members.alias()
    subject_ids = select(placed.c.subject_id).where(placed.c.candidate_id.in_(latest.limit(limit)))
    is_in_scope = decisions.c.data["cultural_gate"].as_string() == "pass"
    confidence = members.c.decided["extraction_confidence"].as_float()
    is_standing = (decisions.c.candidate_id == members.c.candidate_id) & decisions.c.latest
    query = (
        select(
            members.c.subject_id,
            subjects.c.profile["names"].label("names"),
            subjects.c.profile["aliases"].label("aliases"),
            subjects.c.profile["province_id"].as_integer().label("province_id"),
            exists().where(baseline.c.subject_id == subjects.c.id).label("is_imported"),
            candidates.c.url,
            candidates.c.retired,
            members.c.outcome,
            decisions.c.deferral,
            decisions.c.data["independent_sources"].as_integer().label("sources"),
            # How sure the name is, on a page that was in scope but was rejected as a source.
            case(((members.c.outcome == "reject") & is_in_scope, confidence)).label("confidence"),
            (rulings.c.label != Label.RIGHT.value).label("is_ruled_out"),
        )
        .select_from(members.join(subjects).join(candidates))
        .outerjoin(decisions, is_standing)
        .outerjoin(rulings, rulings.c.candidate_id == members.c.candidate_id)
        .where(members.c.subject_id.in_(subject_ids), candidates.c.shape.in_(shapes))
        .order_by(members.c.subject_id)
    )
    return connection.execute(query).all()
