"""Writes an entry from the accepted candidates of its subject."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from kyas.items import Candidate, Citation
from kyas.jobs.entries import Entries
from kyas.matching.amendments import Amendments
from kyas.matching.disputes import Dispute, DisputeFinder, Side
from kyas.matching.encoder import Encoder, first_fact
from kyas.matching.facts import KnownFacts
from kyas.matching.profiles import commonest
from kyas.matching.sources import SourcePage, independent
from kyas.publishing.entries.draft import Draft, tidy
from kyas.publishing.entries.drafter import Drafter
from kyas.publishing.entries.layouts import Layouts, TemplateEntry

Rewrite = Callable[[str, Draft, Amendments], Draft]  # given the title too


@dataclass(frozen=True)
class Composition:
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
        """Compose an entry, whatever the order of its pages, or return None if it would be empty.

        `held` are the human-made entries that it supplements, and `echoes` are pages that add no
        fact."""
        ranked = sorted(source_pages, key=_rank)
        amendments = amendments or Amendments(self._encoder)
        ranked = [replace(page, candidate=amendments.candidate(page.candidate)) for page in ranked]
        candidates = [page.candidate for page in ranked]
        disputes = self._disputes.beside(held, candidates)
        disputes += self._reported(ranked, held, {claim for d in disputes for claim in d.claims})
        judges = sorted({page.findings.judge for page in ranked})
        title = amendments.name or commonest(c.entity_name for c in candidates) or ""
        disputes, withheld = self._open_disputes(disputes, [*held, *candidates], amendments)
        candidates = [self._without_origin(candidate, disputes) for candidate in candidates]
        new = self._without_held(held, candidates, amendments.wordings) if held else candidates
        others = [amendments.candidate(echo.candidate) for echo in _no_copies(ranked, echoes)]
        draft = Drafter(self._encoder, new, others, withheld, amendments.wordings).draft(disputes)
        draft.corrected = bool(amendments)
        if self._rewrite:
            draft = self._rewrite(title, draft, amendments)
        category = amendments.category_id
        if category is None:
            category = commonest(c.category_id for c in candidates)
        province = amendments.province_id
        if province is None:
            province = commonest(c.province_id for c in candidates)
        agreed = all(d.point != self._encoder.rules.disputes.origin for d in disputes)
        origin = commonest(c.origin for c in candidates if c.province_id == province)
        place = self._encoder.job.province_name(province) if agreed else None
        html, citations = self._layouts.render(TemplateEntry(title, draft, judges, place))
        if not citations:
            return None
        return Composition(
            title=title,
            field_category=category,
            field_element=category,
            field_province=province,
            field_from=origin if agreed else None,
            field_description=html,
            citations=citations,
            made_by=", ".join(judges),
            written_by=draft.writer or "rules",
        )

    def _without_held(
        self, held: Sequence[Candidate], candidates: Sequence[Candidate], kept: Collection[str]
    ) -> list[Candidate]:
        holdings = KnownFacts(self._encoder, (c.entity_name or "" for c in (*held, *candidates)))
        for entry in held:
            holdings.add(entry)
        remainders = []
        for candidate in candidates:
            new = holdings.new_facts(candidate)
            facts = [fact for fact in candidate.facts if fact in new or fact.claim in kept]
            attributes = {n: candidate.attributes[n] for n in holdings.new_items(candidate)}
            remainders.append(replace(candidate, facts=facts, attributes=attributes))
        return remainders

    def _open_disputes(
        self, disputes: Sequence[Dispute], candidates: Sequence[Candidate], amendments: Amendments
    ) -> tuple[list[Dispute], set[str]]:
        """Return the disputes that no curator has decided, and the claims to leave out."""
        placed = amendments.province_id
        upheld = {c.candidate_id for c in candidates if c.province_id == placed}
        left = []
        withheld = set()
        for dispute in disputes:
            sides = dispute.sides
            if placed is not None and dispute.point == self._encoder.rules.disputes.origin:
                sides = [side for side in sides if side.candidate_id in upheld]
            if len({tuple(side.values) for side in sides}) == 1 and sides != dispute.sides:
                withheld |= dispute.claims - Dispute(dispute.point, sides).claims
                continue
            withheld |= dispute.claims
            if sides and dispute.claims.isdisjoint(amendments.wordings):
                left.append(Dispute(dispute.point, sides))
        return left, withheld

    def _without_origin(self, candidate: Candidate, disputes: Sequence[Dispute]) -> Candidate:
        """Cut the origin out of a definition that is disputed only for its origin."""
        claim = first_fact(candidate)
        against = [dispute for dispute in disputes if claim in dispute.claims]
        if [dispute.point for dispute in against] != [self._encoder.rules.disputes.origin]:
            return candidate
        short = tidy(claim, self._edits.origins)
        if any(place.casefold() in short.casefold() for place in against[0].values):
            return candidate
        first, *rest = candidate.facts
        return replace(candidate, facts=[replace(first, claim=short, quote=short), *rest])

    def _reported(
        self, pages: Sequence[SourcePage], held: Sequence[Candidate], known: set[str]
    ) -> list[Dispute]:
        """Return the contradictions that a model found, if both claims are still made."""
        urls = {
            (candidate.candidate_id, fact.claim): candidate.source_url
            for candidate in (*held, *(page.candidate for page in pages))
            for fact in candidate.facts
        }
        pairs = (
            ((p.candidate.candidate_id, found.claim), (found.other_candidate_id, found.other_claim))
            for p in pages
            for found in p.findings.contradictions
            if not known >= {found.claim, found.other_claim}
        )
        sides = dict.fromkeys(side for pair in pairs if urls.keys() >= {*pair} for side in pair)
        views = [Side(who, urls[who, claim], [claim], [claim]) for who, claim in sides]
        return [Dispute(self._encoder.rules.disputes.other, views)] if views else []


def _rank(page: SourcePage) -> tuple[float, float, str]:
    """Return a key by which the most credible source leads, and of those the one that says most."""
    amount = sum(fact.confidence or 1 for fact in page.candidate.facts if fact.is_sound)
    return -page.credibility, -amount, page.url


def _no_copies(sources: Sequence[SourcePage], echoes: Sequence[SourcePage]) -> list[SourcePage]:
    """Return one page for each further source among the echoes."""
    groups = independent([*sources, *echoes]) if echoes else []
    further = (group for group in groups if not any(page in sources for page in group))
    return sorted((min(group, key=_rank) for group in further), key=_rank)
