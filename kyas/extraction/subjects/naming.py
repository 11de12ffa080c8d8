"""Putting the subject's name where a sentence only refers to it."""

from __future__ import annotations

from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name, term_end
from kyas.extraction.subjects.text import Text

Span = tuple[int, int]

_REACH = 3  # sentences


class Namer:
    """A wrong guess makes a false fact, so a reference that may mean something else is left."""

    def __init__(
        self, name: Name, category: int | None, knowledge: Knowledge, grammar: Grammar
    ) -> None:
        self._name, self._title, self._category = name, str(name), category
        self._knowledge, self._grammar = knowledge, grammar
        self.is_tale = category is not None and knowledge.categories[category].narrative

    def opening(self, text: Text, *, is_gloss: bool) -> Text:
        """The first sentence, which may carry on from its heading."""
        if self._name.find(text) or self._reference(text):
            return self.following(text, None, 0)
        return self._continued(text) or self._defined(text, is_gloss) or text

    def following(self, text: Text, previous: Text | None, distance: int) -> Text:
        """`distance` counts the sentences since the subject was last named."""
        if named := self._name.find(text):
            span = self._grammar.reference(text, *named)  # "Tari Saman ini" needs no "ini"
            is_padded = span and span[0] == named[0] and named[1] - named[0] > 1
            return _replaced(text, span, text.cut(*named)) if span and is_padded else text
        if span := self._reference(text):
            # Far from its name, "this building" may be a wing of it; "this mosque" may not.
            is_own_noun = any(
                w.startswith(self._name.run.words[0]) for w in text.words[slice(*span)]
            )
            is_far = distance > _REACH and not is_own_noun
            is_unclear = is_far or (previous and self._offers_another(previous))
            return text if is_unclear else _replaced(text, span, self._title)
        named = self._name.find(previous) if previous else None
        if previous is None or named is None or named[0] > 2:
            return text
        if self._grammar.pronouns.at(text, 0) and self._names_another(previous, named):
            return text
        is_character = self.is_tale and not self._knowledge.referents.find(previous)
        if is_character and self._opens_with_pronoun(text):
            return _replaced(text, (0, 1), previous.cut(*named))
        return self._continued(text) or text

    def is_about_rival(self, text: Text) -> bool:
        """Does it open with another dance, which a later "this dance" would then mean?"""
        return self._rival(text) in (0, 1)

    def reference_at(self, text: Text, at: int) -> Span | None:
        """The tokens of "this traditional dance", if a noun at `at` fits the subject."""
        noun = self._knowledge.referents.at(text, at)
        if noun and self._category in noun.value:
            end = noun.end
        elif text.words[at] == self._name.run.words[0]:
            end = at + 1
        else:
            return None
        if at and (
            text.words[at - 1] == text.words[at] or self._grammar.quantifiers.before(text, at)
        ):
            return None  # a plural
        places = {m.start: m.end for m in self._knowledge.gazetteer.mentions(text)}
        while not (span := self._grammar.reference(text, at, end)):
            word = self._grammar.descriptors.at(text, end) or self._grammar.origins.at(text, end)
            if not word and end not in places:
                return None
            end = word.end if word else places[end]
        return span

    def _reference(self, text: Text) -> Span | None:
        nouns = {noun.start for noun in self._knowledge.referents.find(text)}
        nouns.update(text.positions(self._name.run.words[:1]))
        spans = (self.reference_at(text, at) for at in sorted(nouns) if at < 25)
        return next(filter(None, spans), None)

    def _rival(self, text: Text) -> int | None:
        """Where it names another subject of the same kind, if it does not name ours."""
        for start, end, categories in self._knowledge.kinds.find(text):
            if self._category in categories and text.is_capital(end):
                places = {mention.start for mention in self._knowledge.gazetteer.mentions(text)}
                is_name = end not in places and not self._grammar.breaks.at(text, end)
                if is_name and not self._name.find(text):
                    return start
        return None

    def _offers_another(self, text: Text) -> bool:
        defines = term_end(text, self._grammar) in (1, 2) and not self._name.find(text)
        is_part = self._grammar.owned(text) or self._knowledge.cues.at(text, 0)
        return (defines and not is_part) or self._rival(text) is not None

    def _names_another(self, text: Text, subject: Span) -> bool:
        """Is there someone or something else in it, whom a pronoun may mean?"""
        if (self._grammar.reference(text, *subject) or subject)[0] > 0:
            return True
        places = [range(m.start, m.end) for m in self._knowledge.gazetteer.mentions(text)]
        return any(
            text.is_capital(at) and not any(at in place for place in places)
            for at in range(subject[1], len(text))
        )

    def _opens_with_pronoun(self, text: Text) -> bool:
        leaning = self._grammar.dangling.at(text, 0)
        return bool(self._grammar.pronouns.at(text, 0) and leaning and leaning.end == 1)

    def _continued(self, text: Text) -> Text | None:
        """Straight after the subject, "it", "its hilt" and a bare verb all mean the subject."""
        grammar, rest = self._grammar, text.after(1).string
        leaning = grammar.dangling.at(text, 0)
        if grammar.lacks_subject(text) and not leaning:
            # In "Having a new house is an honour" the verb is the subject.
            is_subject = any(copula.start > 2 for copula in grammar.copulas.find(text)[:1])
            return None if is_subject else Text(f"{self._title} {text.words[0]} {rest}")
        if self._opens_with_pronoun(text):  # in a tale it means a character, not the tale
            return None if self.is_tale else Text(f"{self._title} {rest}")
        stem = grammar.owned(text)
        is_part = self._knowledge.sections.at(text, 0) or self._knowledge.cues.at(text, 0)
        if stem and (is_part or grammar.aspects.find(Text(stem))):
            return Text(f"{stem} {self._title} {rest}")
        return None

    def _defined(self, text: Text, is_gloss: bool) -> Text | None:
        """Under its heading, a description often starts with what the subject is."""
        grammar = self._grammar
        is_noun = grammar.articles.at(text, 0) or self._knowledge.kinds.at(text, 0)
        if not is_noun or not grammar.copula or grammar.copulas.find(text):
            return None
        if text.is_capital(0):
            verbs = grammar.predicates.find(text)[:1]
            has_verb = any(not grammar.breaks.before(text, verb.start) for verb in verbs)
            if not is_gloss or has_verb or text.is_capital(1):
                return None
        return Text(f"{self._title} {grammar.copula} {text.string[0].lower()}{text.string[1:]}")


def _replaced(text: Text, span: Span, words: str) -> Text:
    start, end = text.spans[span[0]][0], text.spans[span[1] - 1][1]
    return Text(text.string[:start] + words + text.string[end:])
