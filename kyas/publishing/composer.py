"""Writes an entry from the accepted candidates of its subject."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kyas.items import Candidate, Citation
from kyas.matching.disputes import Dispute, DisputeFinder, Side
from kyas.matching.encoder import Encoder
from kyas.matching.profiles import commonest
from kyas.matching.sources import Witness
from kyas.publishing.draft import Drafter
from kyas.publishing.layouts import Layouts


@dataclass(frozen=True)
class Composition:
    """The fields of an Entry that a reader sees."""

    title: str
    field_category: int | None
    field_element: int | None
    field_province: int | None
    field_from: str | None
    field_description: str
    citations: list[Citation]
    made_by: str


class Composer:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._disputes = DisputeFinder(encoder)
        self._layouts = Layouts(encoder.job)

    def compose(self, witnesses: Sequence[Witness]) -> Composition | None:
        """None if there is nothing to say. The order in which pages were found plays no part."""
        ranked = sorted(witnesses, key=lambda w: (-w.credibility, -len(w.candidate.facts), w.url))
        candidates = [witness.candidate for witness in ranked]
        disputes = self._disputes.find(candidates)
        disputes += self._reported(ranked, {claim for d in disputes for claim in d.claims})
        judges = sorted({witness.findings.judge for witness in ranked})
        title = commonest(c.entity_name for c in candidates) or ""
        draft = Drafter(self._encoder, candidates, disputes).draft()
        html, citations = self._layouts.render(title, draft, judges)
        if not citations:
            return None
        category = commonest(c.category_id for c in candidates)
        province = commonest(c.province_id for c in candidates)
        placed = all(d.point != self._encoder.rules.disputes.origin for d in disputes)
        return Composition(
            title=title,
            field_category=category,
            field_element=category,
            field_province=province,
            field_from=_origin(candidates, province) if placed else None,
            field_description=html,
            citations=citations,
            made_by=", ".join(judges),
        )

    def _reported(self, witnesses: Sequence[Witness], known: set[str]) -> list[Dispute]:
        """The contradictions that a model found, while both sides still stand."""
        standing = {
            (w.candidate.candidate_id, fact.claim): w
            for w in witnesses
            for fact in w.candidate.facts
        }
        pairs = (
            ((w.candidate.candidate_id, found.claim), (found.other_candidate_id, found.other_claim))
            for w in witnesses
            for found in w.findings.contradictions
            if not known >= {found.claim, found.other_claim}
        )
        sides = dict.fromkeys(side for pair in pairs if standing.keys() >= {*pair} for side in pair)
        views = [Side(who, standing[who, claim].url, [claim], [claim]) for who, claim in sides]
        return [Dispute(self._encoder.rules.disputes.other, views)] if views else []


def _origin(candidates: Sequence[Candidate], province: int | None) -> str | None:
    return commonest(c.origin for c in candidates if c.province_id == province)
