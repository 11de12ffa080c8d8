"""Writes and retracts assertions, within the caller's transaction."""

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection

from kyas.extraction.entities.initials import block_of
from kyas.extraction.entities.mentions import Mention, mentions_of
from kyas.extraction.entities.names import normalise
from kyas.items import Candidate
from kyas.jobs.shapes import Shape
from kyas.matching.db import assertions, merges
from kyas.matching.db.assertions import NO_RUN, NOBODY, Statement
from kyas.matching.entities import merging

_NO_MENTION = Mention(role="", kind="", name="", entity_id=NOBODY)


def record(db: Connection, job: str, candidate: Candidate, shape: Shape | None) -> None:
    """Make a candidate's mentions its standing assertions, in place of the earlier ones.

    A retired candidate, or one without a shape, has none. A retracted one changes nothing."""
    which = candidate.candidate_id
    now = time.time()
    run_id, retracted = assertions.extraction_run(db, which)
    mentions = mentions_of(candidate, shape) if shape and not candidate.retired else []
    if retracted or not (mentions or assertions.has_history(db, which)):
        return
    run_id = NO_RUN if candidate.retired else run_id
    version = (run_id, candidate.extraction_version, candidate.content_hash)
    stated = {
        Statement(m.entity_id, m.name, m.role, *version): m for m in mentions or [_NO_MENTION]
    }
    if standing := assertions.standing(db, which):
        assertions.supersede(db, (n for what, n in standing.items() if what not in stated), now)
    new = {what: mention for what, mention in stated.items() if what not in standing}
    if not new:
        return
    relations = shape.relations if shape else {}
    origin = {"candidate_id": which, "job": job, "url": candidate.source_url}
    common = origin | {"asserted_at": now, "retracted": False}
    rows = [
        dict(common, kind=m.kind, topics=m.topics, relation=m.role in relations, **what._asdict())
        for what, m in new.items()
    ]
    assertions.add(db, rows)
    if not mentions:
        return
    unknown = {
        m.entity_id: m for m in reversed(new.values()) if not merges.is_known(db, m.entity_id)
    }
    merges.add_names(db, [_name(m.entity_id, m.kind, m.name) for m in unknown.values()])
    if awaited := [entity_id for entity_id in unknown if merges.is_logged(db, entity_id)]:
        merging.update_roots(db, awaited)


def retract(db: Connection, retraction_id: int, ids: Collection[int]) -> None:
    _rebuild(db, assertions.retract(db, retraction_id, ids))


def restore(db: Connection, retraction_id: int) -> None:
    _rebuild(db, assertions.lift(db, retraction_id))


def _rebuild(db: Connection, ids: Collection[str]) -> None:
    """Rebuild these names from their assertions, with all merges that they affect."""
    blocks = {name.block for name in merges.names(db, "entity_id", ids) if name.block}
    merges.remove_names(db, ids)
    merges.add_names(db, [_name(*first) for first in assertions.first_names(db, ids)])
    merging.update_roots(db, ids, blocks)


def _name(entity_id: str, kind: str, name: str) -> dict[str, Any]:
    return {
        "entity_id": entity_id,
        "kind": kind,
        "name": name,
        "key": normalise(name),
        "block": block_of(kind, name),
        "root_id": entity_id,
    }
