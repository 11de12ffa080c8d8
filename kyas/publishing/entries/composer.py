"""Writes an entry from the accepted candidates of its subject."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from kyas.items import Candidate, Citation
from kyas.jobs.entries import Entries
from kyas.matching.amendments import Amendments
from kyas.matching.disputes import Dispute, DisputeFinder, Side
from kyas.matching.encoder import Encoder, opening
from kyas.matching.facts import Holdings
from kyas.matching.profiles import commonest
from kyas.matching.sources import SourcePage, independent
from kyas.publishing.entries.draft import Draft, tidy
from kyas.publishing.entries.drafter import Drafter
from kyas.publishing.entries.layouts import Layouts, Sheet

Rewrite = Callable[[str, Draft, Amendments], Draft]  # given the title too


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
    written_by: str


class Composer:
    def __init__(self, encoder: Encoder, rewrite: Rewrite | None = None) -> None:
        self._rewrite = rewrite
        self._encoder = encoder
        self._disputes = DisputeFinder(encoder)
        self._edits = (encoder.job.entries or Entries()).edits
        self._layouts = Layouts(encoder.job)

    def compose(
        self,
        source_pages: Sequence[SourcePage],
        amendments: Amendments | None = None,
        held: Sequence[Candidate] = (),
        echoes: Sequence[SourcePage] = (),
    ) -> Composition | None:
        """None if there is nothing to say. The order in which pages were found plays no part.
        `held` are the human-made entries that this one supplements, and `echoes` are pages that
        add no fact."""
        ranked = sorted(source_pages, key=_rank)
        amendments = amendments or Amendments(self._encoder)
        ranked = [replace(w, candidate=amendments.candidate(w.candidate)) for w in ranked]
        candidates = [source_page.candidate for source_page in ranked]
        disputes = self._disputes.beside(held, candidates)
        disputes += self._reported(ranked, held, {claim for d in disputes for claim in d.claims})
        judges = sorted({source_page.findings.judge for source_page in ranked})
        title = amendments.name or commonest(c.entity_name for c in candidates) or ""
        disputes, barred = self._settle(disputes, [*held, *candidates], amendments)
        candidates = [self._unplaced(candidate, disputes) for candidate in candidates]
        news = self._beyond(held, candidates, amendments.wordings) if held else candidates
        others = [amendments.candidate(echo.candidate) for echo in _no_copies(ranked, echoes)]
        draft = Drafter(self._encoder, news, others, barred, amendments.wordings).draft(disputes)
        draft.corrected = bool(amendments)
        if self._rewrite:
            draft = self._rewrite(title, draft, amendments)
        category = commonest(c.category_id for c in candidates)
        category = category if amendments.category_id is None else amendments.category_id
        province = commonest(c.province_id for c in candidates)
        province = province if amendments.province_id is None else amendments.province_id
        agreed = all(d.point != self._encoder.rules.disputes.origin for d in disputes)
        place = self._encoder.job.province_name(province) if agreed else None
        html, citations = self._layouts.render(Sheet(title, draft, judges, place))
        if not citations:
            return None
        return Composition(
            title=title,
            field_category=category,
            field_element=category,
            field_province=province,
            field_from=_origin(candidates, province) if agreed else None,
            field_description=html,
            citations=citations,
            made_by=", ".join(judges),
            written_by=draft.writer or "rules",
        )

    def _beyond(
        self, held: Sequence[Candidate], candidates: Sequence[Candidate], kept: Collection[str]
    ) -> list[Candidate]:
        """The candidates, less what human-made entries hold already."""
        holdings = Holdings(self._encoder, (c.entity_name or "" for c in (*held, *candidates)))
        for entry in held:
            holdings.add(entry)
        return [
            replace(
                candidate,
                facts=[fact for fact in candidate.facts if fact in new or fact.claim in kept],
                attributes={n: candidate.attributes[n] for n in holdings.new_items(candidate)},
            )
            for candidate in candidates
            for new in [holdings.new_facts(candidate)]
        ]

    def _settle(
        self, disputes: Sequence[Dispute], candidates: Sequence[Candidate], amendments: Amendments
    ) -> tuple[list[Dispute], set[str]]:
        """The disputes that no curator has decided, and the claims that are not to be stated."""
        placed = amendments.province_id
        upheld = {c.candidate_id for c in candidates if c.province_id == placed}
        left, barred = [], set()
        for dispute in disputes:
            sides = dispute.sides
            if placed is not None and dispute.point == self._encoder.rules.disputes.origin:
                sides = [side for side in sides if side.candidate_id in upheld]
            if len({tuple(side.values) for side in sides}) == 1 and sides != dispute.sides:
                barred |= dispute.claims - Dispute(dispute.point, sides).claims
                continue
            barred |= dispute.claims
            if sides and dispute.claims.isdisjoint(amendments.wordings):
                left.append(Dispute(dispute.point, sides))
        return left, barred

    def _unplaced(self, candidate: Candidate, disputes: Sequence[Dispute]) -> Candidate:
        """A definition that is disputed for its place alone can still say what the subject is."""
        claim = opening(candidate)
        against = [dispute for dispute in disputes if claim in dispute.claims]
        if [dispute.point for dispute in against] != [self._encoder.rules.disputes.origin]:
            return candidate
        short = tidy(claim, self._edits.origins)
        if any(place.casefold() in short.casefold() for place in against[0].values):
            return candidate
        first, *rest = candidate.facts
        return replace(candidate, facts=[replace(first, claim=short, quote=short), *rest])

    def _reported(
        self, source_pages: Sequence[SourcePage], held: Sequence[Candidate], known: set[str]
    ) -> list[Dispute]:
        """The contradictions that a model found, while both sides still stand."""
        standing = {
            (candidate.candidate_id, fact.claim): candidate.source_url
            for candidate in (*held, *(w.candidate for w in source_pages))
            for fact in candidate.facts
        }
        pairs = (
            ((w.candidate.candidate_id, found.claim), (found.other_candidate_id, found.other_claim))
            for w in source_pages
            for found in w.findings.contradictions
            if not known >= {found.claim, found.other_claim}
        )
        sides = dict.fromkeys(side for pair in pairs if standing.keys() >= {*pair} for side in pair)
        views = [Side(who, standing[who, claim], [claim], [claim]) for who, claim in sides]
        return [Dispute(self._encoder.rules.disputes.other, views)] if views else []


def _rank(source_page: SourcePage) -> tuple[float, float, str]:
    """Return a key by which the most credible source leads, and of those the one that says most."""
    facts = source_page.candidate.facts
    return (
        -source_page.credibility,
        -sum(f.confidence or 1 for f in facts if f.is_sound),
        source_page.url,
    )


def _no_copies(sources: Sequence[SourcePage], echoes: Sequence[SourcePage]) -> list[SourcePage]:
    """Return one page for each further source among the echoes."""
    groups = independent([*sources, *echoes]) if echoes else []
    return sorted(
        (min(g, key=_rank) for g in groups if not any(w in sources for w in g)), key=_rank
    )


def _origin(candidates: Sequence[Candidate], province: int | None) -> str | None:
    return commonest(c.origin for c in candidates if c.province_id == province)
