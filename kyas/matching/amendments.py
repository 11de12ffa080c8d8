"""Applies a curator's corrections over what a subject's pages say, which stays stored."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kyas.items import Candidate, Fact
from kyas.matching.db.corrections import Correction, Kind
from kyas.matching.disputes import DisputeFinder
from kyas.matching.encoder import Encoder
from kyas.matching.profiles import Profile
from kyas.matching.text import share
from kyas.utils.words import plain_words

_RESTATED = 0.8  # of a corrected fact's words, in another sentence
_FEW_WORDS = 3  # fewer are found in sentences that say something else


class Amendments:
    def __init__(self, encoder: Encoder, corrections: Sequence[Correction] = ()) -> None:
        self._encoder = encoder
        self._any = bool(corrections)
        values = {each.kind: each.instead for each in corrections}
        self.name = values.get(Kind.NAME)
        category, province = values.get(Kind.CATEGORY), values.get(Kind.PROVINCE)
        self.category_id = int(category) if category else None
        self.province_id = int(province) if province else None
        self._facts = {each.wrong: each.instead for each in corrections if each.kind is Kind.FACT}
        self.wordings = frozenset(filter(None, self._facts.values()))  # the curator's own

    def __bool__(self) -> bool:
        return self._any

    def profile(self, profile: Profile) -> Profile:
        """Correct a profile, keeping the old names and category so that pages still match it."""
        if self.name:
            others = dict.fromkeys(n for n in (*profile.names, *profile.aliases) if n != self.name)
            profile = replace(profile, names=[self.name], aliases=list(others))
        former = profile.category_id
        if self.category_id not in (None, former):
            profile = replace(profile, category_id=self.category_id, former_category_id=former)
        if self.province_id not in (None, profile.province_id):
            profile = replace(profile, province_id=self.province_id, named_provinces=[], origins=[])
        if self._facts:
            keywords = self._encoder.speller.keywords
            wrong = set(keywords(self._facts))
            words = [w for w in profile.words if w not in wrong] + keywords(sorted(self.wordings))
            # A value that was read from a corrected sentence goes with it.
            slots = {slot: said for slot, said in profile.slots.items() if not wrong >= {*said}}
            profile = replace(profile, words=list(dict.fromkeys(words)), slots=slots)
        return profile

    def candidate(self, candidate: Candidate) -> Candidate:
        if not self._facts:
            return candidate
        claims = ((fact, self.sentence(fact.claim, candidate)) for fact in candidate.facts)
        facts = [replace(fact, claim=claim) for fact, claim in claims if claim]
        values = {name: self._value(value) for name, value in candidate.attributes.items()}
        attributes = {name: value for name, value in values.items() if value not in (None, [])}
        return replace(candidate, facts=facts, attributes=attributes)

    def sentence(self, text: str, source: Candidate) -> str | None:
        """Return a sentence as corrected, or None if it is dropped. A restatement counts too."""
        if text in self._facts:
            return self._facts[text]
        restated = (wrong for wrong in self._facts if self._restates(text, wrong, source))
        return next((self._facts[wrong] for wrong in restated), text)

    def _restates(self, text: str, wrong: str, source: Candidate) -> bool:
        content = self._encoder.speller.content
        name = content(f"{source.entity_name or ''} {self.name or ''}")
        words, said = content(wrong) - name, content(text) - name
        if plain_words(text) == plain_words(wrong):
            return True
        if len(words) < _FEW_WORDS or share(words, said) < _RESTATED:
            return False
        if any(word.isdigit() for word in words - said):
            return False
        sides = [
            replace(source, candidate_id=claim, facts=[Fact(claim=claim, quote="", source_url="")])
            for claim in (text, wrong)
        ]
        return not DisputeFinder(self._encoder).find(sides)  # the other side may be the right one

    def _value(self, value: Any) -> Any:
        if isinstance(value, list):
            items = (
                self._facts.get(item, item) if isinstance(item, str) else item for item in value
            )
            return [item for item in items if item is not None]
        text = str(value)
        if text in self._facts:
            return self._facts[text]
        # A value that was read from a corrected sentence goes with it.
        words = frozenset(plain_words(text))
        if words and any(words <= set(plain_words(wrong)) for wrong in self._facts):
            return None
        return value
