"""Choosing what an entry says: nothing disputed, nothing twice, and little from any one source."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kyas.items import Candidate, Fact
from kyas.jobs.entries import Entries
from kyas.matching.disputes import Dispute
from kyas.matching.encoder import Encoder, items_of
from kyas.matching.facts import DEFINITION, STORY, Holdings

OTHER = "description"
MAX_WORDS = 450  # of prose, from all sources together
MAX_EXTRA_ITEMS = 10


@dataclass(frozen=True)
class Line:
    """A sentence or a list item, with the pages that say it."""

    text: str
    sources: list[Candidate]


@dataclass
class Draft:
    facts: dict[str, list[Line]] = field(default_factory=dict)  # by section
    items: dict[str, list[Line]] = field(default_factory=dict)  # by property, from one source
    extras: dict[str, list[Line]] = field(default_factory=dict)  # what other sources add to those
    values: dict[str, list[Line]] = field(default_factory=dict)  # single, and said by no sentence
    disputes: dict[str, list[Line]] = field(default_factory=dict)  # each point's sides


class Drafter:
    """Drafts one entry. Earlier candidates are preferred."""

    def __init__(
        self, encoder: Encoder, candidates: Sequence[Candidate], disputes: Sequence[Dispute]
    ) -> None:
        self._rules = encoder.job.entries or Entries()
        self._sequences = encoder.rules.sequences
        self._candidates = candidates
        self._disputes = disputes
        self._holdings = Holdings(encoder, (c.entity_name or "" for c in candidates))
        self._spent: Counter[str] = Counter()
        self._draft = Draft()

    def draft(self) -> Draft:
        self._take_lists()
        self._take_facts()
        self._take_values()
        by_id = {candidate.candidate_id: candidate for candidate in self._candidates}
        for dispute in self._disputes:
            views: dict[str, list[Candidate]] = defaultdict(list)
            for side in dispute.sides:
                views[", ".join(side.values)].append(by_id[side.candidate_id])
            self._draft.disputes[dispute.point] = [Line(*view) for view in views.items()]
        return self._draft

    def _take_lists(self) -> None:
        """Ingredients and steps belong together, so they come from the source with the most lists
        that fit. A list is given whole or not at all."""
        ranked = sorted(self._candidates, key=lambda c: -len(self._fitting_lists(c)))
        for candidate in ranked:
            fitting = self._fitting_lists(candidate)
            for name, items in self._holdings.new_items(candidate).items():
                if name in self._draft.items:
                    extras = self._draft.extras.setdefault(name, [])
                    items = items[: MAX_EXTRA_ITEMS - len(extras)]  # noqa: PLW2901
                    extras += [Line(i, [candidate]) for i in items if self._spend(candidate, i)]
                elif name in fitting and (candidate is ranked[0] or name not in self._sequences):
                    self._draft.items[name] = [
                        Line(item, [candidate]) for item in items if self._spend(candidate, item)
                    ]
                else:
                    continue
                self._holdings.hold_items(name, items)
        for name in self._sequences:
            for line in self._draft.items.get(name, []):
                self._holdings.hold(line.text)

    def _fitting_lists(self, candidate: Candidate) -> list[str]:
        room, names = self._rules.words_per_source - self._spent[candidate.source_url], []
        for name, value in candidate.attributes.items():
            size = sum(len(item.split()) for item in items_of(candidate, name))
            if isinstance(value, list) and 0 < size <= room:
                names.append(name)
                room -= size
        return names

    def _take_facts(self) -> None:
        disputed = {claim for d in self._disputes for side in d.sides for claim in side.claims}
        teller = next((c for c in self._candidates if _tells(c)), None)
        sections: dict[str, list[tuple[tuple[int, int], Line]]] = defaultdict(list)
        total = 0
        for position, candidate, fact in self._by_turns():
            section, size = fact.section or OTHER, len(fact.claim.split())
            if fact.claim in disputed or (section == STORY and candidate is not teller):
                continue
            if section != STORY and self._holdings.holds(fact.claim, section):
                continue
            if section == DEFINITION and sections[DEFINITION]:
                section = OTHER
            full = section != STORY and len(sections[section]) >= self._rules.sentences_per_section
            if not full and total + size <= MAX_WORDS and self._spend(candidate, fact.claim):
                total += size
                self._holdings.hold(fact.claim, section)
                sections[section].append((position, Line(fact.claim, [candidate])))
        for section, lines in sections.items():
            self._draft.facts[section] = [line for _, line in sorted(lines, key=lambda e: e[0])]

    def _by_turns(self) -> Iterator[tuple[tuple[int, int], Candidate, Fact]]:
        """Every section's first sentence before any section's second, so that a cap leaves an
        entry broad. A story's end comes before its middle."""
        turns = []
        for rank, candidate in enumerate(self._candidates):
            taken: Counter[str | None] = Counter()
            facts = self._holdings.new_facts(candidate)
            for number, fact in enumerate(facts):
                ending = fact.section == STORY and number == len(facts) - 1
                turn = -1 if fact.section == DEFINITION or ending else taken[fact.section]
                taken[fact.section] += 1
                turns.append((turn, (rank, number), candidate, fact))
        return (turn[1:] for turn in sorted(turns, key=lambda turn: turn[:2]))

    def _take_values(self) -> None:
        disputed = [claim.casefold() for d in self._disputes for s in d.sides for claim in s.claims]
        for candidate in self._candidates:
            for name, (text, *_) in self._holdings.new_items(candidate).items():
                single = not isinstance(candidate.attributes[name], list)
                agreed = not any(text.casefold() in claim for claim in disputed)
                if single and agreed and self._spend(candidate, text):
                    self._draft.values[name] = [Line(text, [candidate])]
                    self._holdings.hold_items(name, [text])

    def _spend(self, candidate: Candidate, text: str) -> bool:
        """Count words against their source, if it has that many left."""
        total = self._spent[candidate.source_url] + len(text.split())
        if fits := total <= self._rules.words_per_source:
            self._spent[candidate.source_url] = total
        return fits


def _tells(candidate: Candidate) -> bool:
    return any(fact.section == STORY for fact in candidate.facts)
