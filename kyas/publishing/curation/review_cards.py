"""Builds the cards that a reviewer labels."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from kyas.matching.db import decisions, members
from kyas.matching.deferrals import UNTRANSLATED
from kyas.matching.encoder import items_of
from kyas.matching.resolution import Neighbour
from kyas.publishing.curation.reviews import Reviewer
from kyas.publishing.db import entries
from kyas.utils.formatting import printable


@dataclass(frozen=True, kw_only=True)
class ReviewCard:
    id: str
    job: str
    title: str
    category: str | None
    province: str | None
    reason: str  # why it is shown
    text: list[str]
    sources: list[str]  # URLs, in the order of the citations
    similar: dict[str, str]  # the matcher's evidence, by the key of each other subject
    names: dict[str, str]  # of those subjects
    separable: bool  # whether `apart` can be said of it, or of one of its sources


def sample(reviewer: Reviewer, limit: int, offset: int = 0) -> Iterator[ReviewCard]:
    """Yield the unlabelled entries of the audit sample. Any number from the front is a fair sample.

    Each card is read only when it is asked for, since a label may change the next."""
    with reviewer.store.read() as db:
        ids = db.scalars(entries.unaudited(reviewer.job.name).slice(offset, offset + limit)).all()
    for subject_id in ids:
        with reviewer.store.read() as db:
            entry = entries.get(db, subject_id)
            found = members.all_of_subject(db, subject_id)
            if not (entry and found and found[0].decided):
                continue
            similar = _similar(db, reviewer.similar(db, found[0].decided, found[0]))
        yield ReviewCard(
            id=entry.entry_id,
            title=entry.title,
            reason=entry.sample_reason or "",
            text=_text_lines(entry.field_description),
            sources=[citation.source_url for citation in entry.citations],
            separable=len(entry.citations) > 1,
            **similar,
            **_filing(reviewer, entry.field_category, entry.field_province),
        )


def deferred(reviewer: Reviewer, limit: int, offset: int = 0) -> Iterator[ReviewCard]:
    """Yield the deferred candidates that a person can release, the oldest first."""
    waiting = decisions.select_candidates(reviewer.job.name, outcome="defer").slice(
        offset, offset + limit
    )
    with reviewer.store.read() as db:
        ids = db.scalars(decisions.unless_waiting_for(waiting, UNTRANSLATED)).all()
    for candidate_id in ids:
        with reviewer.store.read() as db:
            member = members.get(db, candidate_id)
            decision = decisions.latest(db, candidate_id)
            if not (member and member.decided and decision and decision.deferral):
                continue
            candidate = member.decided
            near = reviewer.similar(db, candidate, member)
            similar = _similar(db, near)
            siblings = members.of_subject(db, member.subject_id or 0)
        values = [f"{key}: {'; '.join(items_of(candidate, key))}" for key in candidate.attributes]
        yield ReviewCard(
            id=candidate_id,
            title=candidate.entity_name or "",
            reason=decision.deferral,
            text=[fact.claim for fact in candidate.facts] + values,
            sources=[candidate.source_url],
            separable=len(siblings) > 1 or any(n.comparison.same for n in near),
            **similar,
            **_filing(reviewer, candidate.category_id, candidate.province_id),
        )


def card_lines(card: ReviewCard) -> Iterator[str]:
    filing = f"{card.category or 'no category'}, {card.province or 'no province'}"
    lines = [f"{card.title} ({filing})", f"{card.id}: {card.reason}", "", *card.text, ""]
    lines += [f"[{number}] {url}" for number, url in enumerate(card.sources, 1)]
    lines += [f"Similar: {key} ({evidence})" for key, evidence in card.similar.items()]
    return map(printable, lines)


def _similar(db: Connection, near: Sequence[Neighbour]) -> dict[str, Any]:
    return {
        "similar": {n.key: n.comparison.evidence for n in near},
        "names": {n.key: _name(db, n.subject_id) or n.key for n in near},
    }


def _name(db: Connection, subject_id: int) -> str | None:
    if entry := entries.get(db, subject_id):
        return entry.title
    found = members.of_subject(db, subject_id)
    return next((member.decided.entity_name for member in found if member.decided), None)


def _filing(reviewer: Reviewer, category_id: int | None, province_id: int | None) -> dict[str, Any]:
    job = reviewer.job
    return {
        "job": job.name,
        "category": job.category_name(category_id),
        "province": job.province_name(province_id),
    }


def _text_lines(markup: str) -> list[str]:
    """Return the text of an entry's HTML, which has one block a line and escapes all text."""
    marked = re.sub(r"<h\d>", "# ", markup.replace("<li>", "- "))
    return list(filter(None, html.unescape(re.sub(r"<[^>]*>", "", marked)).splitlines()))
