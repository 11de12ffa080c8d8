"""Other names that a text gives its subject. A wrong one would merge two subjects, so few pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.headlines import Headline, Role
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.text import Text, phrase

_LONGEST = 4
_MOST = 5
_QUOTES = frozenset("\"“”‘’'")


def find_aliases(
    name: Name, claims: Sequence[Text], knowledge: Knowledge, grammar: Grammar
) -> list[str]:
    known, aliases = set(name.forms), []
    for text in (name.run.headline, *claims):
        for written in _other_names(name, text, grammar):
            runs = Headline(written, knowledge, grammar).runs()
            if len(runs) == 1 and runs[0].having(Role.OWN) and runs[0].words == phrase(written):
                alias = Name(runs[0], confirmed=True)
                if alias.run.words not in known and alias.forms[-1] not in known:
                    known.update(alias.forms)
                    aliases.append(str(alias))
    return aliases[:_MOST]


def _other_names(name: Name, text: Text, grammar: Grammar) -> Iterator[str]:
    span = name.find(text)
    if span is None or (span[0] > 3 and text is not name.run.headline):
        return
    at = span[1]
    while start := _after_marker(text, at, grammar):
        end = start
        while text.is_word(end) and not _ends_name(text, end, grammar):
            end += 1
        if not 0 < end - start <= _LONGEST or not _is_set_off(text, start, end, grammar):
            return
        yield text.cut(start, end)
        at = end


def _after_marker(text: Text, at: int, grammar: Grammar) -> int:
    """Where the name starts that "or", "also called" and the like announce; 0 if none does."""
    marked = False
    while at < len(text):
        if marker := grammar.aliases.at(text, at):
            marked, at = True, marker.end
        elif text.words[at] in _QUOTES or text.words[at] in "(,":
            at += 1
        elif small := grammar.adverbs.at(text, at) or grammar.breaks.at(text, at):
            if marked and grammar.copulas.at(text, at):
                return 0
            at = small.end
        elif marked and (noun := grammar.descriptors.at(text, at)) and not text.is_capital(at):
            at = noun.end
        else:
            return at if marked else 0
    return 0


def _ends_name(text: Text, at: int, grammar: Grammar) -> bool:
    small_words = (grammar.aliases, grammar.predicates, grammar.breaks, grammar.joiners)
    return any(words.at(text, at) for words in (*small_words, grammar.adverbs, grammar.pointers))


def _is_set_off(text: Text, start: int, end: int, grammar: Grammar) -> bool:
    """By capitals, by quotes, or by standing between the name and its definition."""
    if text.words[start - 1] in _QUOTES or text.is_capital(end - 1):
        return True
    copulas = grammar.copulas.find(text)
    return bool(copulas) and end <= copulas[0].start <= end + 6 and end - start <= 2
