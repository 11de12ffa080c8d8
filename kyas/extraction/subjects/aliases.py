"""Other names that a text gives its subject. A wrong one would merge two subjects, so few pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from rapidfuzz.distance import Indel

from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.headlines import Headline, Role, Run
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.text import Text, phrase

_LONGEST = 4
_MOST = 5
_OPENING = 2
_QUOTES = frozenset("\"“”‘’'")


def with_variant(
    name: Name, sentences: Sequence[Sentence], knowledge: Knowledge, grammar: Grammar
) -> Name:
    """A text often opens with the name spelt another way, or with some of its words left out."""
    for text in (s.text for s in sentences[:_OPENING] if not s.listed):
        words = takewhile(text.is_word, range(min(len(text), len(name.run) + 2)))
        end = next((at for at in words if at and _ends_name(text, at, grammar)), None)
        opening = Headline(text.cut(0, end or min(len(text), len(name.run))), knowledge, grammar)
        for run in opening.runs()[:1] if not name.find(text) else ():
            is_short = len(run) > 1 and set(run.words) < set(name.run.words)
            if run.having(Role.OWN) and (is_short or _is_respelt(run, name.run)):
                return replace(name, variant=run)
    return name


def _is_respelt(one: Run, other: Run) -> bool:
    """By a space, or by a letter or two of a long name."""
    letters, others = ("".join(run.forms[:2][-1]) for run in (one, other))
    return letters[0] == others[0] and Indel.distance(letters, others) <= min(2, len(letters) // 6)


def find_aliases(
    name: Name, claims: Sequence[Text], knowledge: Knowledge, grammar: Grammar
) -> list[str]:
    known = set(name.forms)
    aliases = []
    if name.variant and _is_respelt(name.variant, name.run):
        aliases.append(str(Name(name.variant, confirmed=True)))
    for text in (name.run.headline, *claims):
        for written in _other_names(name, text, knowledge, grammar):
            runs = Headline(written, knowledge, grammar).runs()
            is_whole = len(runs) == 1 and runs[0].words == phrase(written)
            if is_whole and runs[0].having(Role.OWN) and not runs[0].having(Role.DESCRIPTOR):
                alias = Name(runs[0], confirmed=True)
                if alias.run.words not in known and alias.forms[-1] not in known:
                    known.update(alias.forms)
                    aliases.append(str(alias))
    return aliases[:_MOST]


def _other_names(name: Name, text: Text, knowledge: Knowledge, grammar: Grammar) -> Iterator[str]:
    span = name.find(text)
    if span is None or not (text is name.run.headline or _opens(text, span[0], knowledge, grammar)):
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


def _opens(text: Text, at: int, knowledge: Knowledge, grammar: Grammar) -> bool:
    """In "the teller of X is called Y", Y is no name of X."""
    return at == 0 or (
        at <= 3 and Role.OWN not in Headline(text.cut(0, at), knowledge, grammar).roles
    )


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
