"""Cross-validation by independent sources."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from math import prod
from typing import Any, Literal

from kyas.matching.agents.case import Case
from kyas.matching.agents.conversation import (
    TEXT,
    TEXTS,
    Inquiry,
    Instrument,
    fields,
    numbered,
    require_shown,
)
from kyas.matching.agents.harness import Agent, AgentAnswer
from kyas.matching.agents.sensitivity import Sensitivity
from kyas.matching.disputes import Dispute, DisputeFinder
from kyas.matching.encoder import Encoder
from kyas.matching.requirements import Requirements
from kyas.matching.sources import Contradiction, SourcePage, independent
from kyas.providers import Tool
from kyas.providers.base import Json

SENSITIVE = "waits for a second independent source or a person: sensitive"
WEAK = "waits for a second independent source or a person: low credibility"

_ENOUGH_SUPPORT = 0.5
_SHOWN = 4  # other pages
_AROUND = 250  # characters on each side of a phrase
_INSTRUCTIONS = """\
`facts` are those of the page P1, and `other_pages` are about the same subject. One that is \
`human_made` is the library's own entry, and may be wrong too. Say `reject` only if P1 as a whole \
cannot be trusted. In `unsupported` give the ids of P1's facts that their page does not bear out, \
that are about something else, or that are no statements at all. In `contradictions` pair a fact \
of P1 with a fact of another page that cannot also be true. \
`sensitive` is true if the subject is sacred or secret to those who keep it."""
_READ = Tool(
    "read_source", "The passages of a page around a phrase.", fields(page=TEXT, phrase=TEXT)
)
_WEIGH = Tool("weigh_sources", "Each page's credibility, and which count as one source.", fields())
_DISPUTES = Tool("find_contradictions", "The points on which rules see pages differ.", fields())


@dataclass(frozen=True, kw_only=True)
class ValidationAnswer(AgentAnswer):
    verdict: Literal["accept", "reject"]
    sensitive: bool = False
    sources: list[list[str]] = field(default_factory=list)  # the URLs that count as one source
    support: float = 0.0  # the chance that one of those is right
    disputes: list[Dispute] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)  # these two as a model says
    contradictions: list[Contradiction] = field(default_factory=list)


class ValidationAgent(Agent[ValidationAnswer]):
    name = "cross-validation"
    question = "Is it well enough supported to be published?"
    floor = 0.0  # the job's `min_citable` takes its place

    def __init__(self, encoder: Encoder, disputes: DisputeFinder) -> None:
        self._disputes = disputes
        self._minimum = encoder.rules.credibility.minimum
        self._requirements = Requirements(encoder.job)
        self._sensitivity = Sensitivity(encoder.job)

    def context(self, case: Case) -> dict[str, Any]:
        quotes = {fact.claim: fact.quote for fact in case.candidate.facts}
        return {
            "name": case.candidate.entity_name,
            "url": case.source_page.url,
            "facts": [
                {"id": name, "claim": claim} | ({"quote": quote} if quote != claim else {})
                for name, claim in numbered(case.candidate).items()
                for quote in [quotes[claim]]
            ],
            "other_pages": [
                {
                    "id": page,
                    "url": source_page.url,
                    "facts": numbered(source_page.candidate, f"{page}.F"),
                }
                | ({"human_made": True} if source_page.candidate.baseline_id else {})
                for page, source_page in _other_pages(case).items()
            ],
        }

    def by_rules(self, case: Case) -> ValidationAnswer:
        own, source_pages = case.source_page, [*case.sources.others, case.source_page]
        groups = independent(source_pages)
        support = 1 - prod(
            1 - max(source_page.credibility for source_page in group) for group in groups
        )
        entries = [source_page.candidate for source_page in case.sources.human_made]
        disputes = self._disputes.beside(
            entries, [source_page.candidate for source_page in source_pages]
        )
        reason = f"Independent sources: {len(groups)}, among {len(source_pages)} pages."
        if len(source_pages) == 1:
            reason = "It has one source."
        if disputes:
            reason += f" Disputed, and left out: {', '.join(d.point for d in disputes)}."
        answer = ValidationAnswer(
            verdict="accept",
            confidence=self._chance_of_page(case, support),
            reason=reason,
            deferral=self._missing(case) or (WEAK if support < _ENOUGH_SUPPORT else None),
            sensitive=any(
                source_page.findings.sensitive
                or self._sensitivity.applies_to(source_page.candidate, case.sources.category_id)
                for source_page in source_pages
            ),
            sources=[[source_page.url for source_page in group] for group in groups],
            support=support,
            disputes=disputes,
        )
        if own.credibility < self._minimum:
            reason = f"Its site's credibility, {own.credibility:g}, is below {self._minimum:g}."
            doubt = 1 - own.credibility
            return replace(answer, verdict="reject", confidence=doubt, reason=reason, deferral=None)
        if not case.is_citable:
            reason = "The page looks scraped, mass-written or like an advertisement."
            doubt = 1 - answer.confidence
            return replace(answer, verdict="reject", confidence=doubt, reason=reason, deferral=None)
        return _guarded(answer)

    def _chance_of_page(self, case: Case, support: float) -> float:
        """Return the judges' chance that it may be cited, unless a site config overrules them."""
        citable = case.candidate.source.citable
        is_overruled = case.is_citable and not self._requirements.is_citable(case.candidate)
        return support if citable is None or is_overruled else citable

    def _missing(self, case: Case) -> str | None:
        """Return what the subject still lacks for an entry. A person's entry lacks nothing."""
        if case.is_exempt or case.sources.human_made:
            return None
        pages = [source_page.candidate for source_page in (case.source_page, *case.sources.others)]
        return self._requirements.missing(pages)

    def by_person(self, case: Case, by_rules: ValidationAnswer) -> ValidationAnswer | None:
        if case.ruling is None:
            return None
        reason = "It needs no other source."
        return replace(by_rules, verdict="accept", confidence=1, reason=reason, deferral=None)

    def inquiry(self, case: Case, by_rules: ValidationAnswer) -> Inquiry[ValidationAnswer] | None:
        """Credibility and the need for a second source are the job's policy, not a model's."""
        if by_rules.deferral or by_rules.verdict == "reject":
            return None
        pages, own = {"P1": case.source_page, **_other_pages(case)}, numbered(case.candidate)
        theirs = {
            name: (source_page.candidate.candidate_id, claim)
            for page, source_page in _other_pages(case).items()
            for name, claim in numbered(source_page.candidate, f"{page}.F").items()
        }

        def read(reply: Json) -> ValidationAnswer:
            pairs = [(pair["own"], pair["other"]) for pair in reply["contradictions"]]
            require_shown([*reply["unsupported"], *(mine for mine, _ in pairs)], own)
            require_shown((other for _, other in pairs), theirs)
            unsupported = {own[name] for name in reply["unsupported"]}
            emptied = bool(own) and unsupported >= {fact.claim for fact in case.candidate.facts}
            answer = replace(
                by_rules,
                verdict="reject" if emptied else reply["verdict"],
                confidence=reply["confidence"],
                reason=reply["reason"],
                sensitive=by_rules.sensitive or reply["sensitive"],
                unsupported=sorted(unsupported),
                contradictions=[Contradiction(own[a], *theirs[b]) for a, b in pairs],
            )
            return _guarded(answer)

        asks: dict[str, Json] = {
            "unsupported": TEXTS,
            "contradictions": {"type": "array", "items": fields(own=TEXT, other=TEXT)},
            "sensitive": {"type": "boolean"},
            "verdict": TEXT | {"enum": ["accept", "reject"]},
        }
        weights = {
            "credibility": {
                page: source_page.credibility
                for page, source_page in pages.items()
                if not source_page.candidate.baseline_id
            },
            "count_as_one": by_rules.sources,
        }
        disputed = {dispute.point: sorted(dispute.claims) for dispute in by_rules.disputes}
        tools = [
            Instrument(_READ, lambda asked: _passages(case, pages.get(asked["page"]), asked)),
            Instrument(_WEIGH, lambda _: weights),
            Instrument(_DISPUTES, lambda _: disputed),
        ]
        return Inquiry(_INSTRUCTIONS, asks, tools, read, by_rules)


def _guarded(answer: ValidationAnswer) -> ValidationAnswer:
    if answer.verdict == "accept" and answer.sensitive and len(answer.sources) < 2:
        reason = f"{answer.reason} A sensitive subject needs two independent sources."
        return replace(answer, reason=reason, deferral=SENSITIVE)
    return answer


def _other_pages(case: Case) -> dict[str, SourcePage]:
    shown = [*case.sources.human_made[:1], *case.sources.others][:_SHOWN]
    return {f"P{n}": source_page for n, source_page in enumerate(shown, 2)}


def _passages(case: Case, source_page: SourcePage | None, asked: Json) -> Json:
    """From the body while it is cached, and else from the text that was kept around the quotes."""
    if source_page is None:
        return {"error": "no such page was shown"}
    kept = dict.fromkeys(f.context or f.quote or f.claim for f in source_page.candidate.facts)
    text = " ".join((case.files.page_text(source_page.candidate) or " ".join(kept)).split())
    phrase, start = " ".join(asked["phrase"].lower().split()), 0
    passages: list[str] = []
    while len(passages) < 3 and (at := text.lower().find(phrase, start)) >= 0:
        start = at + _AROUND
        passages.append(text[max(at - _AROUND, 0) : start + len(phrase)])
    return {"passages": passages}
