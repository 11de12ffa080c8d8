"""Decides whether independent sources support a candidate well enough to publish it."""

from dataclasses import dataclass, field, replace
from math import prod
from typing import Any, Literal

from kyas.items import DEFINITION, Candidate
from kyas.jobs import Job
from kyas.matching.agents.case import Case
from kyas.matching.agents.conversation import (
    TEXT,
    TEXTS,
    AgentTool,
    Prompt,
    fields,
    numbered,
    require_shown,
)
from kyas.matching.agents.harness import Agent, AgentAnswer
from kyas.matching.deferrals import SENSITIVE, WEAK, Requirements
from kyas.matching.disputes import Dispute, DisputeFinder
from kyas.matching.encoder import Encoder
from kyas.matching.sources import Contradiction, SourcePage, independent
from kyas.providers import Tool
from kyas.providers.base import Json
from kyas.utils.words import spaced

_SACRED_FACTS = 2
ENOUGH_SUPPORT = 0.5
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
        facts = [
            {"id": name, "claim": claim}
            | ({"quote": quotes[claim]} if quotes[claim] != claim else {})
            for name, claim in numbered(case.candidate).items()
        ]
        others = [
            {"id": name, "url": page.url, "facts": numbered(page.candidate, f"{name}.F")}
            | ({"human_made": True} if page.candidate.baseline_id else {})
            for name, page in _other_pages(case).items()
        ]
        name, url = case.candidate.entity_name, case.source_page.url
        return {"name": name, "url": url, "facts": facts, "other_pages": others}

    def by_rules(self, case: Case) -> ValidationAnswer:
        own = case.source_page
        pages = [*case.sources.others, own]
        groups = independent(pages)
        support = 1 - prod(1 - max(page.credibility for page in group) for group in groups)
        entries = [page.candidate for page in case.sources.human_made]
        disputes = self._disputes.beside(entries, [page.candidate for page in pages])
        reason = f"Independent sources: {len(groups)}, among {len(pages)} pages."
        if len(pages) == 1:
            reason = "It has one source."
        if disputes:
            reason += f" Disputed, and left out: {', '.join(d.point for d in disputes)}."
        answer = ValidationAnswer(
            verdict="accept",
            confidence=self._chance_of_page(case, support),
            reason=reason,
            deferral=self._missing(case) or (WEAK if support < ENOUGH_SUPPORT else None),
            sensitive=any(
                page.findings.sensitive
                or self._sensitivity.applies_to(page.candidate, case.sources.category_id)
                for page in pages
            ),
            sources=[[page.url for page in group] for group in groups],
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
        return _defer_if_sensitive(answer)

    def _chance_of_page(self, case: Case, support: float) -> float:
        """Return the judges' chance that it may be cited, unless a site config overrules them."""
        citable = case.candidate.source.citable
        is_overruled = case.is_citable and not self._requirements.is_citable(case.candidate)
        return support if citable is None or is_overruled else citable

    def _missing(self, case: Case) -> str | None:
        """Return what the subject still lacks for an entry. A person's entry lacks nothing."""
        if case.is_exempt or case.sources.human_made:
            return None
        pages = [page.candidate for page in (case.source_page, *case.sources.others)]
        return self._requirements.missing(pages)

    def by_person(self, case: Case, by_rules: ValidationAnswer) -> ValidationAnswer | None:
        if case.ruling is None:
            return None
        reason = "It needs no other source."
        return replace(by_rules, verdict="accept", confidence=1, reason=reason, deferral=None)

    def prompt(self, case: Case, by_rules: ValidationAnswer) -> Prompt[ValidationAnswer] | None:
        """Return None if the rules defer or reject, since a model cannot lift the job's policy."""
        if by_rules.deferral or by_rules.verdict == "reject":
            return None
        pages = {"P1": case.source_page, **_other_pages(case)}
        own = numbered(case.candidate)
        theirs = {
            fact_id: (page.candidate.candidate_id, claim)
            for name, page in _other_pages(case).items()
            for fact_id, claim in numbered(page.candidate, f"{name}.F").items()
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
            return _defer_if_sensitive(answer)

        reply_fields: dict[str, Json] = {
            "unsupported": TEXTS,
            "contradictions": {"type": "array", "items": fields(own=TEXT, other=TEXT)},
            "sensitive": {"type": "boolean"},
            "verdict": TEXT | {"enum": ["accept", "reject"]},
        }
        crawled = {name: p.credibility for name, p in pages.items() if not p.candidate.baseline_id}
        weights = {"credibility": crawled, "count_as_one": by_rules.sources}
        disputed = {dispute.point: sorted(dispute.claims) for dispute in by_rules.disputes}
        tools = [
            AgentTool(_READ, lambda asked: _passages(case, pages.get(asked["page"]), asked)),
            AgentTool(_WEIGH, lambda _: weights),
            AgentTool(_DISPUTES, lambda _: disputed),
        ]
        return Prompt(_INSTRUCTIONS, reply_fields, tools, read, by_rules)


def _defer_if_sensitive(answer: ValidationAnswer) -> ValidationAnswer:
    if answer.verdict == "accept" and answer.sensitive and len(answer.sources) < 2:
        reason = f"{answer.reason} A sensitive subject needs two independent sources."
        return replace(answer, reason=reason, deferral=SENSITIVE)
    return answer


def _other_pages(case: Case) -> dict[str, SourcePage]:
    shown = [*case.sources.human_made[:1], *case.sources.others][:_SHOWN]
    return {f"P{n}": page for n, page in enumerate(shown, 2)}


def _passages(case: Case, page: SourcePage | None, asked: Json) -> Json:
    """Return passages from the cached body, or else from the text kept around the quotes."""
    if page is None:
        return {"error": "no such page was shown"}
    kept = dict.fromkeys(f.context or f.quote or f.claim for f in page.candidate.facts)
    text = " ".join((case.lookup.page_text(page.candidate) or " ".join(kept)).split())
    phrase = " ".join(asked["phrase"].lower().split())
    passages: list[str] = []
    at = text.lower().find(phrase)
    while at >= 0 and len(passages) < 3:
        passages.append(text[max(at - _AROUND, 0) : at + _AROUND + len(phrase)])
        at = text.lower().find(phrase, at + _AROUND)
    return {"passages": passages}


class Sensitivity:
    def __init__(self, job: Job) -> None:
        self._sensitive = {category.id for category in job.categories if category.sensitive}
        self._narrative = {category.id for category in job.categories if category.narrative}
        self._sacred = {
            name: [spaced(cue) for cue in shape.subject.sensitive_words]
            for name, shape in job.shapes.items()
            if shape.subject
        }

    def applies_to(self, candidate: Candidate, corrected_category: int | None) -> bool:
        """Return whether its category is sensitive, or it is called sacred more than in passing."""
        category_id = candidate.category_id if corrected_category is None else corrected_category
        if category_id in self._sensitive | self._narrative:  # a tale may tell of sacred things
            return category_id in self._sensitive
        cues = self._sacred.get(candidate.shape, [])
        spelt = ((fact, spaced(fact.claim)) for fact in candidate.facts)
        sacred = [fact for fact, text in spelt if any(cue in text for cue in cues)]
        enough = min(_SACRED_FACTS, max(len(candidate.facts) // 2, 1))
        return len(sacred) >= enough or any(fact.section == DEFINITION for fact in sacred)
