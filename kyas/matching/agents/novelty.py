"""Decides which subject a candidate is about, and whether its facts are new."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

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
from kyas.matching.deferrals import AMBIGUOUS
from kyas.matching.disputes import DisputeFinder
from kyas.matching.encoder import Encoder
from kyas.matching.facts import KnownFacts
from kyas.matching.resolution import Neighbour
from kyas.matching.sources import SourcePage
from kyas.providers import BadReplyError, Tool
from kyas.providers.base import Json

_SHOWN = 6  # neighbours
_INSTRUCTIONS = """\
`neighbours` are subjects of the library, each with the evidence of a matcher. As `subject` give \
the id of the one that is the same thing as the record, or null. Another spelling or another name \
is the same thing. A regional variant, a part or a relative is not, and a wrong merge is worse \
than a missed one. Read a subject's entry before you choose it; that of the matcher's own choice \
is under `entry`. In `repeated` give the ids of the record's facts that the chosen entry states \
already, in whatever words."""
_SEARCH = Tool("search_subjects", "Find subjects by another name.", fields(name=TEXT))
_READ = Tool("read_entry", "The facts that the library holds on a subject.", fields(subject=TEXT))


@dataclass(frozen=True, kw_only=True)
class NoveltyAnswer(AgentAnswer):
    verdict: Literal["net-new", "enrich", "supplement", "skip"] | None
    subject: Neighbour | None = None
    new_facts: list[str] = field(default_factory=list)
    new_items: dict[str, list[str]] = field(default_factory=dict)
    repeated: list[str] = field(default_factory=list)  # held in other words, as a model says

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"subject": self.subject.key if self.subject else None}


class NoveltyAgent(Agent[NoveltyAnswer]):
    name = "novelty"
    question = "Does the library already hold these facts?"

    def __init__(self, encoder: Encoder, disputes: DisputeFinder) -> None:
        self._encoder = encoder
        self._disputes = disputes

    def context(self, case: Case) -> dict[str, Any]:
        candidate, match = case.candidate, case.resolution.match
        return {
            "name": candidate.entity_name,
            "aliases": candidate.aliases,
            "category": self._encoder.job.category_name(candidate.category_id),
            "province": self._encoder.job.province_name(candidate.province_id),
            "facts": numbered(candidate),
            "neighbours": list(map(self._describe, _shown(case).values())),
            "entry": _entry(case) if match else None,
        }

    def by_rules(self, case: Case) -> NoveltyAnswer:
        resolution = case.resolution
        if resolution.rivals:
            reason = f"It fits {' and '.join(n.key for n in resolution.rivals)} alike."
            return NoveltyAnswer(verdict=None, confidence=0, reason=reason, deferral=AMBIGUOUS)
        if match := resolution.match:
            return self._of_known_subject(case, match)
        if not resolution.neighbours:
            return NoveltyAnswer(verdict="net-new", confidence=1, reason="Nothing is like it.")
        nearest = resolution.neighbours[0]
        return NoveltyAnswer(
            verdict="net-new",
            confidence=1 - nearest.comparison.probability,
            reason=f"The nearest subject, {nearest.key}, is another one.",
        )

    def by_person(self, case: Case, by_rules: NoveltyAnswer) -> NoveltyAnswer | None:
        approved = case.ruling is not None and not by_rules.deferral
        return replace(by_rules, confidence=1) if approved or case.resolution.ruled else None

    def prompt(self, case: Case, by_rules: NoveltyAnswer) -> Prompt[NoveltyAnswer] | None:
        if not case.is_citable:
            return None
        facts, subjects = numbered(case.candidate), _shown(case)
        match = case.resolution.match
        opened = {_id(match): case} if match else {}

        def search(arguments: Json) -> Json:
            found = case.lookup.search(arguments["name"])[:_SHOWN]
            subjects.update({_id(n): subjects.get(_id(n), n) for n in found})
            return {"subjects": list(map(self._describe, found))}

        def read_entry(arguments: Json) -> Json:
            name = arguments["subject"]
            if name not in subjects:
                return {"error": "no such id was shown"}
            opened[name] = case.with_subject(subjects[name])
            return _entry(opened[name])

        def read(reply: Json) -> NoveltyAnswer:
            said = {"confidence": reply["confidence"], "reason": reply["reason"]}
            require_shown(reply["repeated"], facts)
            name = reply["subject"]
            if name is None:
                return NoveltyAnswer(verdict="net-new", **said)
            require_shown([name], subjects)
            if subjects[name].comparison.conflicting:
                raise BadReplyError(f"{name} cannot be chosen: its place or category is another")
            if name not in opened:
                raise BadReplyError(f"the entry of {name} has to be read before it is chosen")
            repeated = [facts[fact] for fact in reply["repeated"]]
            return replace(self._of_known_subject(opened[name], subjects[name], repeated), **said)

        reply_fields = {"subject": {"type": ["string", "null"]}, "repeated": TEXTS}
        tools = [AgentTool(_SEARCH, search), AgentTool(_READ, read_entry)]
        return Prompt(_INSTRUCTIONS, reply_fields, tools, read, by_rules)

    def _describe(self, neighbour: Neighbour) -> Json:
        profile, comparison = neighbour.profile, neighbour.comparison
        return {
            "id": _id(neighbour),
            "key": neighbour.key,
            "names": profile.names + profile.aliases,
            "category": self._encoder.job.category_name(profile.category_id),
            "province": self._encoder.job.province_name(profile.province_id),
            "evidence": comparison.evidence,
            "probability": round(comparison.probability, 3),
            "may_be_chosen": not comparison.conflicting,
        }

    def _of_known_subject(
        self, case: Case, match: Neighbour, repeated: Collection[str] = ()
    ) -> NoveltyAnswer:
        about = f"It is about {match.key} ({match.comparison.evidence})"
        confidence = match.comparison.probability
        candidate = case.candidate
        held = [page.candidate for page in case.sources.held]
        if not held:
            reason = f"{about}, and gives it its entry."
            return NoveltyAnswer(
                verdict="net-new", subject=match, confidence=confidence, reason=reason
            )
        holdings = KnownFacts(self._encoder, (c.entity_name or "" for c in (candidate, *held)))
        for other in held:
            holdings.add(other)
        # "Nine dancers" is news to an entry that says seven, though all other words are the same.
        known = {dispute.point: dispute.values for dispute in self._disputes.find(held)}
        contested = [
            dispute
            for dispute in self._disputes.find([*held, candidate])
            if dispute.values != known.get(dispute.point)
        ]
        facts = [f.claim for f in holdings.new_facts(candidate) if f.claim not in repeated]
        items = holdings.new_items(candidate)
        news = [f"facts: {len(facts)}"] if facts else []
        news += [f"{name}: {len(lines)}" for name, lines in items.items()]
        news += [f"another view on {dispute.point}" for dispute in contested]
        lacks = f"lacks some of it ({', '.join(news)})" if news else "holds all of it"
        return NoveltyAnswer(
            verdict=addition_to(case.sources.held) if news else "skip",
            subject=match,
            confidence=confidence,
            reason=f"{about}, whose entry {lacks}.",
            new_facts=facts,
            new_items=items,
            repeated=[claim for claim in repeated if all(claim not in d.claims for d in contested)],
        )


def addition_to(held: Sequence[SourcePage]) -> Literal["enrich", "supplement"]:
    """Return the verdict for new facts. An entry that people made is never changed."""
    return "supplement" if any(page.candidate.baseline_id for page in held) else "enrich"


def _id(neighbour: Neighbour) -> str:
    return f"S{neighbour.subject_id}"


def _shown(case: Case) -> dict[str, Neighbour]:
    match, nearest = case.resolution.match, case.resolution.neighbours[:_SHOWN]
    return {_id(neighbour): neighbour for neighbour in (*nearest, match) if neighbour}


def _entry(case: Case) -> Json:
    """Return the facts of the match's entry, or of its waiting pages if it has none."""
    match, sources = case.resolution.match, case.sources
    claims = [f.claim for page in sources.held or sources.others for f in page.candidate.facts]
    return {"subject": _id(match) if match else None, "facts": claims}
