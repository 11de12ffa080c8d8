"""Chooses what an entry says: nothing disputed, nothing twice, and little from any one source."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

import regex

from kyas.documents.pdf import cited_page
from kyas.items import (
    DEFINITION,
    DESCRIPTION,
    MIN_FACT_CONFIDENCE,
    STORY,
    Candidate,
    Fact,
    definition_score,
)
from kyas.jobs.entries import Entries
from kyas.jobs.regexes import compile_regex
from kyas.matching.disputes import Dispute
from kyas.matching.encoder import Encoder, items_of
from kyas.matching.facts import KnownFacts
from kyas.publishing.entries.draft import (
    Allowance,
    Draft,
    DraftLine,
    Repeats,
    opens_with_pronoun,
    tidy,
)
from kyas.utils.urls import site_of

MAX_EXTRA_ITEMS = 10
_ENOUGH_SENTENCES = 3
# How much a sentence's confidence counts less for each earlier one of its page and section, and
# for each source that ranks above its own.
_TURN_PENALTY, _RANK_PENALTY = 0.12, 0.04


class DefinedTerm(NamedTuple):
    """Holds a list item that names something and says what it means, such as a cloth's motif."""

    name: str
    meaning: str = ""

    def __str__(self) -> str:
        return f"{self.name} — {self.meaning}" if self.meaning else self.name


class _RankedFact(NamedTuple):
    rank: int  # of its source
    number: int  # among that source's facts
    source: Candidate
    fact: Fact

    @property
    def merit(self) -> float:
        return (self.fact.confidence or MIN_FACT_CONFIDENCE) - _RANK_PENALTY * self.rank


class _Choice(NamedTuple):
    offer: _RankedFact
    section: str
    text: str
    sources: list[Candidate]


class Drafter:
    """Drafts one entry from candidates, the best first, leaving out `disputed` claims.

    A curator's `wordings` go in as they are. `echoes` add no words, and are cited where they
    agree."""

    def __init__(
        self,
        encoder: Encoder,
        candidates: Sequence[Candidate],
        echoes: Sequence[Candidate] = (),
        disputed: Collection[str] = (),
        wordings: Collection[str] = (),
    ) -> None:
        self._rules = encoder.job.entries or Entries()
        self._speller = encoder.speller
        self._sequences = encoder.rules.sequences
        self._candidates = candidates
        self._echoes = echoes
        self._disputed = disputed
        self._wordings = wordings
        self._holdings = KnownFacts(encoder, (c.entity_name or "" for c in candidates))
        self._repeats = Repeats(encoder.speller, self._holdings.name_words)
        self._allowance = Allowance(self._rules)
        self._chosen: list[_Choice] = []
        self._draft = Draft(sequences=self._sequences)

    def draft(self, disputes: Sequence[Dispute]) -> Draft:
        offers = self._offers()
        self._take_definition(offers)
        self._take_lists()
        for name in self._rules.glossed:
            self._take_glossed(name)
        self._take_story(offers)
        details = [offer for offer in offers if offer.fact.section not in (DEFINITION, STORY)]
        for offer in self._by_turns(details):
            self._take(offer, offer.fact.section or DESCRIPTION)
        self._take_further_definitions(offers)
        self._arrange()
        self._take_values()
        for dispute in disputes:
            self._draft.disputes[dispute.point] = self._sides(dispute)
        return self._draft

    def _offers(self) -> list[_RankedFact]:
        """Return the sound facts, or all if a person passed a page with no sound fact or list."""
        offers = [
            _RankedFact(rank, number, candidate, fact)
            for rank, candidate in enumerate(self._candidates)
            for new in [self._holdings.new_facts(candidate)]
            for number, fact in enumerate(candidate.facts)
            if fact.claim in self._wordings or (fact in new and self._is_usable(fact))
        ]
        sound = [o for o in offers if o.fact.is_sound or o.fact.claim in self._wordings]
        has_lists = any(candidate.attributes for candidate in self._candidates)
        return sound if sound or has_lists else offers

    def _is_usable(self, fact: Fact) -> bool:
        patterns = self._rules.dependent if fact.section not in (DEFINITION, STORY) else ()
        is_dependent = any(
            regex.search(pattern, fact.claim, regex.IGNORECASE) for pattern in patterns
        )
        has_pronoun = fact.section != STORY and opens_with_pronoun(fact.claim, self._rules)
        return not (is_dependent or has_pronoun or fact.claim in self._disputed)

    def _take_definition(self, offers: Sequence[_RankedFact]) -> None:
        definitions = [offer for offer in offers if offer.fact.section == DEFINITION]
        definitions.sort(key=lambda offer: -definition_score(offer.fact.claim, offer.merit))
        definitions.sort(key=lambda offer: offer.fact.claim not in self._wordings)  # curated first
        for offer in definitions:
            if self._take(offer, DEFINITION):
                return

    def _take_further_definitions(self, offers: Sequence[_RankedFact]) -> None:
        """Add further definitions only to a thin entry, since they mostly repeat the first."""
        for offer in self._by_turns([o for o in offers if o.fact.section == DEFINITION]):
            if len(self._chosen) < _ENOUGH_SENTENCES or offer.fact.claim in self._wordings:
                self._take(offer, DESCRIPTION)

    def _take_story(self, offers: Sequence[_RankedFact]) -> None:
        """Add one source's story. Its beginning and end get their words before the middle."""
        story = [offer for offer in offers if offer.fact.section == STORY]
        story = [o for o in story if o.rank == story[0].rank or o.fact.claim in self._wordings]
        while story and opens_with_pronoun(story[0].fact.claim, self._rules):
            del story[0]
        for offer in (*story[:1], *story[-1:], *story[1:-1]):
            self._take(offer, STORY)

    def _by_turns(self, offers: Sequence[_RankedFact]) -> list[_RankedFact]:
        """Return the best first, and take sections in turn, so that a cap leaves an entry broad."""
        turns: Counter[str | None] = Counter()
        ranked = []
        for offer in sorted(offers, key=lambda offer: -offer.merit):
            bonus = 1 if offer.fact.claim in self._wordings else 0
            ranked.append((bonus + offer.merit - _TURN_PENALTY * turns[offer.fact.section], offer))
            turns[offer.fact.section] += 1
        kept = [pair for pair in ranked if not self._is_outdone(pair[1], offers)]
        return [offer for _, offer in sorted(kept, key=lambda pair: -pair[0])]

    def _is_outdone(self, offer: _RankedFact, offers: Sequence[_RankedFact]) -> bool:
        return offer.fact.claim not in self._wordings and any(
            self._holdings.says_more(other.fact.claim, offer.fact.claim)
            for other in offers
            if other.source is not offer.source and other.fact.section != DEFINITION
        )

    def _take(self, offer: _RankedFact, section: str) -> bool:
        """Add a sentence if it is new and there is room for it."""
        claim = offer.fact.claim
        if any(choice.offer.fact.claim == claim for choice in self._chosen):
            return False
        text = claim
        sources = [offer.source]
        if claim not in self._wordings:
            if not self._is_wanted(offer.fact, section):
                return False
            text = tidy(claim, self._rules.edits.sentences)
            sources = self._sources_of(offer) if section != STORY else sources
            if not self._allowance.spend(text, sources, is_prose=True):
                return False
        self._holdings.hold(claim, section)
        self._chosen.append(_Choice(offer, section, text, sources))
        return True

    def _is_wanted(self, fact: Fact, section: str) -> bool:
        is_story = section == STORY
        said = (choice.offer.fact.claim for choice in self._chosen)
        if any(self._repeats.between(fact.claim, other, story=is_story) for other in said):
            return False
        has_room = (
            sum(c.section == section for c in self._chosen) < self._rules.sentences_per_section
        )
        return is_story or (has_room and not self._holdings.holds(fact.claim, fact.section))

    def _sources_of(self, offer: _RankedFact) -> list[Candidate]:
        """Return its own source, and one page of each other site that says the same."""
        by_site = {site_of(offer.source.source_url): offer.source}
        for other in (*self._candidates, *self._echoes):
            claims = (f.claim for f in other.facts if f.claim not in self._disputed)
            if any(self._repeats.supports(claim, offer.fact.claim) for claim in claims):
                by_site.setdefault(site_of(other.source_url), other)
        return list(by_site.values())

    def _arrange(self) -> None:
        """Put one source after the other, each in its own order, so that a paragraph reads on."""
        chosen = sorted(self._chosen, key=lambda c: (c.section != DEFINITION, c.offer[:2]))
        if chosen and not any(choice.section in (DEFINITION, STORY) for choice in chosen):
            lead = max(chosen, key=self._opens_with_subject)
            chosen = [lead._replace(section=DESCRIPTION), *(c for c in chosen if c is not lead)]
        for position, (offer, section, text, sources) in enumerate(chosen):
            quote = "" if offer.fact.claim in self._wordings else offer.fact.quote
            line = DraftLine(text, sources, position, cited_page(offer.fact.source_url), quote)
            self._draft.facts.setdefault(section, []).append(line)

    def _opens_with_subject(self, choice: _Choice) -> bool:
        return self._holdings.names_subject(" ".join(choice.text.split()[:5]))

    def _take_lists(self) -> None:
        """Add lists, each whole or not at all.

        Ingredients and steps belong together, so they come from the source with the most lists that
        fit."""
        ranked = sorted(self._candidates, key=lambda c: -len(self._fitting_lists(c)))
        for candidate in ranked:
            fitting = self._fitting_lists(candidate)
            for name, items in self._holdings.new_items(candidate).items():
                if name in self._rules.glossed:
                    continue
                if name in self._draft.items:
                    self._take_extras(candidate, name, items)
                elif name in fitting and (candidate is ranked[0] or name not in self._sequences):
                    self._draft.items[name] = self._take_items(candidate, name, items)

    def _take_glossed(self, name: str) -> None:
        """List each term once, with the first meaning that fits. Explained terms come first."""
        terms = []
        for candidate in self._candidates:
            for item in items_of(candidate, name):
                term = _read_term(tidy(item, self._rules.edits.items), self._rules.glossed[name])
                key = self._speller.content(term.name) - self._holdings.name_words
                terms.append((key, term, candidate))
        lines: dict[frozenset[str], DraftLine] = {}
        explained = [(key, term, source) for key, term, source in terms if term.meaning]
        bare = [(key, DefinedTerm(term.name), source) for key, term, source in terms]
        for key, term, source in (*explained, *bare):
            is_new = key and key not in lines  # the subject's own name has no key
            if is_new and self._allowance.spend(str(term), [source], is_prose=bool(term.meaning)):
                lines[key] = DraftLine(str(term), [source])
        if lines:
            self._draft.items[name] = list(lines.values())

    def _take_items(self, candidate: Candidate, name: str, items: list[str]) -> list[DraftLine]:
        taken = [item for item in items if self._allowance.spend(item, [candidate], is_prose=False)]
        self._holdings.add_items(name, taken)
        edits = self._rules.edits
        texts = [tidy(item, edits.items) for item in taken]
        if name in self._sequences:
            texts = [tidy(text[:1].upper() + text[1:], edits.steps) for text in texts]
        return [DraftLine(text, [candidate]) for text in texts if text]

    def _take_extras(self, candidate: Candidate, name: str, items: list[str]) -> None:
        extras = self._draft.extras.setdefault(name, [])
        edits = self._rules.edits
        for text in (tidy(item, edits.items, edits.extras) for item in items):
            wanted = len(extras) < MAX_EXTRA_ITEMS and self._holdings.lacks_item(name, text)
            if wanted and self._allowance.spend(text, [candidate], is_prose=True):
                self._holdings.add_items(name, [text])
                extras.append(DraftLine(text, [candidate]))

    def _fitting_lists(self, candidate: Candidate) -> list[str]:
        room = self._allowance.left(candidate)
        names = []
        for name, value in candidate.attributes.items():
            size = sum(len(item.split()) for item in items_of(candidate, name))
            if isinstance(value, list) and 0 < size <= room:
                names.append(name)
                room -= size
        return names

    def _take_values(self) -> None:
        disputed = " ".join(self._disputed).casefold()
        for candidate in self._candidates:
            for name, items in self._holdings.new_items(candidate).items():
                single = not isinstance(candidate.attributes[name], list)
                agreed = items[0].casefold() not in disputed
                if single and agreed and not self._is_said(candidate, name):
                    lines = self._take_items(candidate, name, items)
                    if lines:
                        self._draft.values[name] = lines

    def _is_said(self, candidate: Candidate, name: str) -> bool:
        """Return whether the entry has the sentence that a value was read from."""
        evidence = candidate.evidence.get(name)
        if not (evidence and evidence.quote) or str(candidate.attributes[name]) in self._wordings:
            return False
        quotes = (choice.offer.fact.quote for choice in self._chosen)
        return any(evidence.quote in q or self._repeats.between(evidence.quote, q) for q in quotes)

    def _sides(self, dispute: Dispute) -> list[DraftLine]:
        by_id = {candidate.candidate_id: candidate for candidate in self._candidates}
        views: dict[str, list[str]] = defaultdict(list)
        for side in dispute.sides:
            views[", ".join(side.values)].append(side.candidate_id)
        return [
            DraftLine(view, [by_id[n] for n in ids if n in by_id], held=not by_id.keys() >= {*ids})
            for view, ids in views.items()
        ]


def _read_term(item: str, patterns: Sequence[str]) -> DefinedTerm:
    """Split an item by the first pattern that fits all of it. Any other item is only a name."""
    matches = (compile_regex(pattern).fullmatch(item) for pattern in patterns)
    parts = next((match.groupdict() for match in matches if match), {})
    name = parts.get("name") or item
    return DefinedTerm(name[:1].upper() + name[1:], parts.get("meaning") or "")
