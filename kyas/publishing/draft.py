"""Choosing what an entry says: nothing disputed, nothing twice, and little from any one source."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import NamedTuple

import regex

from kyas.documents.pdf import cited_page, document_url
from kyas.items import Candidate, Fact
from kyas.jobs.entries import Entries
from kyas.matching.disputes import Dispute
from kyas.matching.encoder import Encoder, items_of
from kyas.matching.facts import DEFINITION, STORY, Holdings
from kyas.matching.text import plain_words
from kyas.publishing.repeats import Repeats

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
    quote: str = ""  # the page's words behind a sentence, unless a curator wrote that
    basis: list[Line] = field(default_factory=list)  # the extracts behind a model's sentence
    held: bool = False  # a side of a dispute that the human-made entry takes


@dataclass
class Draft:
    facts: dict[str, list[Line]] = field(default_factory=dict)  # by section
    items: dict[str, list[Line]] = field(default_factory=dict)  # by property, from one source
    extras: dict[str, list[Line]] = field(default_factory=dict)  # what other sources add to those
    values: dict[str, list[Line]] = field(default_factory=dict)  # single, and said by no sentence
    disputes: dict[str, list[Line]] = field(default_factory=dict)  # each point's sides
    sequences: list[str] = field(default_factory=list)  # the properties whose order matters
    writer: str | None = None  # the model, if one wrote the sentences
    corrected: bool = False


def tidy(text: str, *edits: Mapping[str, str]) -> str:
    """With the job's edits, and without emoji or the invisible marks that can reverse a line."""
    text = " ".join(_ORNAMENTS.sub("", text).split())
    for rules in edits:
        for pattern, replacement in rules.items():
            text = re.sub(pattern, replacement, text).strip()
    return text


def opens_with_pronoun(text: str, rules: Entries) -> bool:
    opening = f"{' '.join(plain_words(text)[:_OPENING_WORDS])} "
    return any(opening.startswith(f"{' '.join(plain_words(word))} ") for word in rules.pronouns)


class _Offer(NamedTuple):
    turn: int
    position: tuple[bool, int, int]  # sentences that name the subject lead, then page order
    candidate: Candidate
    fact: Fact


class Drafter:
    """Drafts one entry. Earlier candidates are preferred. `barred` claims are left out, and a
    curator's `wordings` go in as they are."""

    def __init__(
        self,
        encoder: Encoder,
        candidates: Sequence[Candidate],
        barred: Collection[str] = (),
        wordings: Collection[str] = (),
    ) -> None:
        self._rules = encoder.job.entries or Entries()
        self._sequences = encoder.rules.sequences
        self._candidates = candidates
        self._disputed = barred
        self._wordings = wordings
        self._holdings = Holdings(encoder, (c.entity_name or "" for c in candidates))
        self._repeats = Repeats(encoder.speller, self._holdings.name_words)
        self._chosen: list[tuple[_Offer, str]] = []  # each with its section
        self._spent: Counter[str] = Counter()
        self._draft = Draft(sequences=self._sequences)

    def draft(self, disputes: Sequence[Dispute]) -> Draft:
        offers = self._offers()
        # The definition has its words before a long list can take them all.
        definitions = (offer for offer in offers if self._defines(offer.fact))
        definition = next((offer for offer in definitions if self._take_fact(offer)), None)
        self._take_lists()
        for offer in offers:
            if offer is not definition:
                self._take_fact(offer)
        self._arrange()
        self._take_values()
        by_id = {candidate.candidate_id: candidate for candidate in self._candidates}
        for dispute in disputes:
            views: dict[str, list[str]] = defaultdict(list)
            for side in dispute.sides:
                views[", ".join(side.values)].append(side.candidate_id)
            self._draft.disputes[dispute.point] = [
                Line(view, [by_id[n] for n in ids if n in by_id], held=not by_id.keys() >= {*ids})
                for view, ids in views.items()
            ]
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

    def _defines(self, fact: Fact) -> bool:
        return fact.section == DEFINITION and not opens_with_pronoun(fact.claim, self._rules)

    def _take_fact(self, offer: _Offer) -> bool:
        claim, section = offer.fact.claim, offer.fact.section or OTHER
        taken = Counter(section for _, section in self._chosen)
        said = [other.fact.claim for other, _ in self._chosen]
        if section == DEFINITION and (taken[DEFINITION] or not self._defines(offer.fact)):
            section = OTHER
        most = self._rules.sentences_per_section
        if section == OTHER and taken[DEFINITION]:
            most = min(most, _AFTER_DEFINITION)
        story = section == STORY
        wanted = claim not in said and (
            claim in self._wordings
            or (
                (story or taken[section] < most)
                and len(" ".join([*said, claim]).split()) <= MAX_WORDS
                and (story or not self._holdings.holds(claim, offer.fact.section))
                and not any(self._repeats.between(claim, other, story=story) for other in said)
                and self._spend(offer.candidate, claim)
            )
        )
        if wanted:
            self._holdings.hold(claim, section)
            self._chosen.append((offer, section))
        return wanted

    def _arrange(self) -> None:
        """One source after the other, each in its own order, so that a paragraph reads on."""
        chosen = sorted(self._chosen, key=lambda p: (p[1] != DEFINITION, p[0].position[1:]))
        sections = {section for _, section in chosen}
        if DEFINITION not in sections:
            chosen = self._with_a_lead(chosen, story=STORY in sections)
        for position, (offer, section) in enumerate(chosen):
            fact, own = offer.fact, offer.fact.claim in self._wordings
            text = fact.claim if own else tidy(fact.claim, self._rules.edits.sentences)
            page, quote = cited_page(fact.source_url), "" if own else fact.quote
            line = Line(text, [offer.candidate], position, page, quote)
            self._draft.facts.setdefault(section, []).append(line)

    def _with_a_lead(
        self, chosen: list[tuple[_Offer, str]], *, story: bool
    ) -> list[tuple[_Offer, str]]:
        """A story keeps its order, and begins where somebody has a name."""

        def leans(pair: tuple[_Offer, str]) -> bool:
            claim = pair[0].fact.claim
            return claim not in self._wordings and opens_with_pronoun(claim, self._rules)

        if story:
            told = dropwhile(leans, (pair for pair in chosen if pair[1] == STORY))
            rest = [pair for pair in chosen if pair[1] != STORY and not leans(pair)]
            return sorted([*told, *rest], key=lambda pair: pair[1] != OTHER)
        if not (fit := [pair for pair in chosen if not leans(pair)]):
            return []
        lead = min(fit, key=lambda pair: self._unfitness_to_lead(*pair))
        return [(lead[0], OTHER), *(pair for pair in chosen if pair is not lead)]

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
                fact
                for fact in self._usable(candidate)
                if fact.claim in self._wordings or not (told and fact.section == STORY)
            ]
            placed = [((self._is_aside(fact), rank, n), fact) for n, fact in enumerate(facts)]
            taken: Counter[str | None] = Counter()
            for position, fact in sorted(placed, key=lambda pair: pair[0]):
                taken[fact.section] += 1
                first = fact.section == DEFINITION or (fact.section == STORY and fact is facts[-1])
                turn = -1 if fact.claim in self._wordings else 0 if first else taken[fact.section]
                offers.append(_Offer(turn, position, candidate, fact))
        kept = [offer for offer in offers if offer.turn < 0 or not self._is_outdone(offer, offers)]
        return sorted(kept, key=lambda offer: (offer.turn, offer.position))

    def _usable(self, candidate: Candidate) -> list[Fact]:
        """Weak sentences are used only where a page has little else."""
        facts = [f for f in self._holdings.new_facts(candidate) if f.claim not in self._disputed]
        strong = [fact for fact in facts if not self._is_weak(fact)]
        usable = strong if len(strong) >= _FEW_FACTS else facts
        return [fact for fact in candidate.facts if fact in usable or fact.claim in self._wordings]

    def _is_weak(self, fact: Fact) -> bool:
        rambles = len(fact.claim.split()) > LONG_SENTENCE and fact.section != DEFINITION
        leans = fact.section not in (DEFINITION, STORY) and (
            opens_with_pronoun(fact.claim, self._rules)
            or any(regex.search(p, fact.claim, regex.IGNORECASE) for p in self._rules.dependent)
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
                new = single and agreed and not self._is_said(candidate, name)
                if new and (lines := self._take_items(candidate, name, items)):
                    self._draft.values[name] = lines

    def _is_said(self, candidate: Candidate, name: str) -> bool:
        """Whether the entry has the sentence that a value was read from."""
        quote = evidence.quote if (evidence := candidate.evidence.get(name)) else ""
        said = (offer.fact for offer, _ in self._chosen)
        own = str(candidate.attributes[name]) in self._wordings
        return bool(quote and not own) and any(
            quote in fact.quote or self._repeats.between(quote, fact.quote) for fact in said
        )

    def _spend(self, candidate: Candidate, text: str) -> bool:
        """Count words against their source, if it has that many left."""
        total = self._spent[document_url(candidate.source_url)] + len(text.split())
        if fits := total <= self._rules.words_per_source:
            self._spent[document_url(candidate.source_url)] = total
        return fits
