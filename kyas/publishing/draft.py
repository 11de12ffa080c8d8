"""Choosing what an entry says: nothing disputed, nothing twice, and little from any one source."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from kyas.documents.pdf import cited_page, document_url
from kyas.items import Candidate, Fact
from kyas.jobs.entries import Entries
from kyas.matching.disputes import Dispute
from kyas.matching.encoder import Encoder, items_of
from kyas.matching.facts import DEFINITION, STORY, Holdings

OTHER = "description"
MAX_WORDS = 300  # of prose, from all sources together
LONG_SENTENCE = 45  # words; a longer one is mostly several run together
MAX_EXTRA_ITEMS = 10
_FEW_FACTS = 3
_AFTER_DEFINITION = 2  # sentences that fit no section are the weakest
_OPENING_WORDS = 5
_ORNAMENTS = regex.compile(r"[\p{Emoji_Presentation}\p{Bidi_Control}]|\p{Emoji}\uFE0F")


@dataclass(frozen=True)
class Line:
    """A sentence or a list item, with the pages that say it."""

    text: str
    sources: list[Candidate]
    position: int = 0  # among the entry's sentences
    page: int | None = None  # in a PDF, if it is known better than its source's


@dataclass
class Draft:
    facts: dict[str, list[Line]] = field(default_factory=dict)  # by section
    items: dict[str, list[Line]] = field(default_factory=dict)  # by property, from one source
    extras: dict[str, list[Line]] = field(default_factory=dict)  # what other sources add to those
    values: dict[str, list[Line]] = field(default_factory=dict)  # single, and said by no sentence
    disputes: dict[str, list[Line]] = field(default_factory=dict)  # each point's sides
    sequences: list[str] = field(default_factory=list)  # the properties whose order matters


def tidy(text: str, *edits: Mapping[str, str]) -> str:
    """With the job's edits, and without emoji or the invisible marks that can reverse a line."""
    text = " ".join(_ORNAMENTS.sub("", text).split())
    for rules in edits:
        for pattern, replacement in rules.items():
            text = re.sub(pattern, replacement, text).strip()
    return text


class _Offer(NamedTuple):
    turn: int
    position: tuple[bool, int, int]  # sentences that name the subject lead, then page order
    candidate: Candidate
    fact: Fact


class Drafter:
    """Drafts one entry. Earlier candidates are preferred."""

    def __init__(
        self, encoder: Encoder, candidates: Sequence[Candidate], disputes: Sequence[Dispute]
    ) -> None:
        self._rules = encoder.job.entries or Entries()
        self._sequences = encoder.rules.sequences
        self._candidates = candidates
        self._disputes = disputes
        self._disputed = {claim for dispute in disputes for claim in dispute.claims}
        self._holdings = Holdings(encoder, (c.entity_name or "" for c in candidates))
        self._spent: Counter[str] = Counter()
        self._draft = Draft(sequences=self._sequences)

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
        that fit. Such a list is given whole or not at all."""
        ranked = sorted(self._candidates, key=lambda c: -len(self._fitting_lists(c)))
        for candidate in ranked:
            fitting = self._fitting_lists(candidate)
            for name, items in self._holdings.new_items(candidate).items():
                if name in self._draft.items:
                    self._take_extras(candidate, name, items)
                elif name in fitting and (candidate is ranked[0] or name not in self._sequences):
                    self._draft.items[name] = self._take_items(candidate, name, items)

    def _take_items(self, candidate: Candidate, name: str, items: list[str]) -> list[Line]:
        taken = [item for item in items if self._spend(candidate, item)]
        self._holdings.hold_items(name, taken)
        edits = self._rules.edits
        texts = [tidy(item, edits.items) for item in taken]
        if name in self._sequences:
            texts = [tidy(text[:1].upper() + text[1:], edits.steps) for text in texts]
        return [Line(text, [candidate]) for text in texts if text]

    def _take_extras(self, candidate: Candidate, name: str, items: list[str]) -> None:
        extras, edits = self._draft.extras.setdefault(name, []), self._rules.edits
        for text in (tidy(item, edits.items, edits.extras) for item in items):
            wanted = len(extras) < MAX_EXTRA_ITEMS and self._holdings.lacks_item(name, text)
            if wanted and self._spend(candidate, text):
                self._holdings.hold_items(name, [text])
                extras.append(Line(text, [candidate]))

    def _fitting_lists(self, candidate: Candidate) -> list[str]:
        spent = self._spent[document_url(candidate.source_url)]
        room, names = self._rules.words_per_source - spent, []
        for name, value in candidate.attributes.items():
            size = sum(len(item.split()) for item in items_of(candidate, name))
            if isinstance(value, list) and 0 < size <= room:
                names.append(name)
                room -= size
        return names

    def _take_facts(self) -> None:
        chosen: list[tuple[_Offer, str]] = []
        taken: Counter[str] = Counter()
        room = MAX_WORDS
        for offer in self._offers():
            claim, section = offer.fact.claim, offer.fact.section or OTHER
            if section != STORY and self._holdings.holds(claim, section):
                continue
            if section == DEFINITION and taken[DEFINITION]:
                section = OTHER
            most = self._rules.sentences_per_section
            if section == OTHER and taken[DEFINITION]:
                most = min(most, _AFTER_DEFINITION)
            full = section != STORY and taken[section] >= most
            if not full and len(claim.split()) <= room and self._spend(offer.candidate, claim):
                room -= len(claim.split())
                taken[section] += 1
                self._holdings.hold(claim, section)
                chosen.append((offer, section))
        # One source after the other, each in its own order, so that a paragraph reads on.
        chosen.sort(key=lambda pair: (pair[1] != DEFINITION, pair[0].position[1:]))
        if chosen and not (taken[DEFINITION] or taken[STORY]):
            lead = min(chosen, key=lambda pair: self._unfitness_to_lead(*pair))
            chosen = [(lead[0], OTHER), *(pair for pair in chosen if pair is not lead)]
        for position, (offer, section) in enumerate(chosen):
            text = tidy(offer.fact.claim, self._rules.edits.sentences)
            line = Line(text, [offer.candidate], position, cited_page(offer.fact.source_url))
            self._draft.facts.setdefault(section, []).append(line)

    def _unfitness_to_lead(self, offer: _Offer, section: str) -> tuple[bool, bool, bool]:
        """Where no definition is left, a sentence that opens with the subject stands in."""
        opening = " ".join(offer.fact.claim.split()[:_OPENING_WORDS])
        return not self._holdings.names_subject(opening), offer.position[0], section != OTHER

    def _offers(self) -> list[_Offer]:
        """Every section's first sentence before any section's second, so that a cap leaves an
        entry broad. A story is told by one source, and its end comes before its middle."""
        offers: list[_Offer] = []
        for rank, candidate in enumerate(self._candidates):
            told = any(offer.fact.section == STORY for offer in offers)
            facts = [
                fact for fact in self._usable(candidate) if not (told and fact.section == STORY)
            ]
            placed = [((self._is_aside(fact), rank, n), fact) for n, fact in enumerate(facts)]
            taken: Counter[str | None] = Counter()
            for position, fact in sorted(placed, key=lambda pair: pair[0]):
                taken[fact.section] += 1
                first = fact.section == DEFINITION or (fact.section == STORY and fact is facts[-1])
                offers.append(
                    _Offer(0 if first else taken[fact.section], position, candidate, fact)
                )
        kept = [offer for offer in offers if not self._is_outdone(offer, offers)]
        return sorted(kept, key=lambda offer: (offer.turn, offer.position))

    def _usable(self, candidate: Candidate) -> list[Fact]:
        """Weak sentences are used only where a page has little else."""
        facts = [f for f in self._holdings.new_facts(candidate) if f.claim not in self._disputed]
        strong = [fact for fact in facts if not self._is_weak(fact)]
        return strong if len(strong) >= _FEW_FACTS else facts

    def _is_weak(self, fact: Fact) -> bool:
        rambles = len(fact.claim.split()) > LONG_SENTENCE and fact.section != DEFINITION
        leans = fact.section not in (DEFINITION, STORY) and any(
            regex.search(pattern, fact.claim, regex.IGNORECASE) for pattern in self._rules.dependent
        )
        return rambles or leans or (fact.section == OTHER and self._is_aside(fact))

    def _is_aside(self, fact: Fact) -> bool:
        return fact.section != STORY and not self._holdings.names_subject(fact.claim)

    def _is_outdone(self, offer: _Offer, offers: list[_Offer]) -> bool:
        return offer.fact.section not in (DEFINITION, STORY) and any(
            self._holdings.outdoes(other.fact.claim, offer.fact.claim)
            for other in offers
            if other.candidate is not offer.candidate and other.fact.section != DEFINITION
        )

    def _take_values(self) -> None:
        disputed = " ".join(self._disputed).casefold()
        for candidate in self._candidates:
            for name, items in self._holdings.new_items(candidate).items():
                single = not isinstance(candidate.attributes[name], list)
                agreed = items[0].casefold() not in disputed
                if single and agreed and (lines := self._take_items(candidate, name, items)):
                    self._draft.values[name] = lines

    def _spend(self, candidate: Candidate, text: str) -> bool:
        """Count words against their source, if it has that many left."""
        total = self._spent[document_url(candidate.source_url)] + len(text.split())
        if fits := total <= self._rules.words_per_source:
            self._spent[document_url(candidate.source_url)] = total
        return fits
