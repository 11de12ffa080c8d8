"""Other names that a text gives its subject. A wrong one would merge two subjects, so few pass."""

from __future__ import annotations

from collections.abc import Iterator

from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.tagging import Span, Tagged, WordRole
from kyas.extraction.subjects.topics import SubjectSpan

MAX_ALIASES = 5
_SENTENCES_READ = 8
_LONGEST = 4  # words
_QUOTES = frozenset("\"“”‘’'")
_ENDS_A_NAME = ("aliases", "copulas", "predicates", "breaks", "joiners", "adverbs", "pointers")


def find_aliases(topic: SubjectSpan) -> list[Name]:
    """Return the names that follow the subject's own after "or" or "also called"."""
    page, aliases = topic.page, dict[str, Name]()
    for number in [*topic.headings[:1], *topic.sentences[:_SENTENCES_READ]]:
        text, span = page.texts[number], topic.mentions.get(number)
        # In "the teller of X is called Y", Y is no name of X.
        if span and WordRole.OWN not in text.roles[: span[0]]:
            for alias in (Name.at(text, *found) for found in _other_names(text, span[1])):
                is_plain = WordRole.OWN in alias.roles and WordRole.FILLER not in alias.roles
                if is_plain and WordRole.DESCRIPTOR not in alias.roles[1:]:
                    aliases.setdefault(alias.key, alias)
    aliases.pop(topic.name.key, None)
    return [alias for alias in aliases.values() if alias.core not in topic.name.forms][:MAX_ALIASES]


def _other_names(text: Tagged, at: int) -> Iterator[Span]:
    while start := _after_marker(text, at):
        end = start
        while text.is_word(end) and not text.has(end, *_ENDS_A_NAME):
            end += 1
        if not 0 < end - start <= _LONGEST or not _is_set_off(text, start, end):
            return
        yield start, end
        at = end


def _after_marker(text: Tagged, start: int) -> int:
    """Return where the name starts that "or" and the like announce; 0 if none does."""
    is_marked = False
    for at in range(start, len(text)):
        if text.has(at, "aliases"):
            is_marked = True
        elif text.has(at, "copulas"):
            return 0
        elif text.words[at] not in {*_QUOTES, "(", ","} and not text.has(at, "adverbs", "breaks"):
            return at if is_marked else 0
    return 0


def _is_set_off(text: Tagged, start: int, end: int) -> bool:
    """Return whether capitals or quotes mark it, or it stands just before the definition."""
    if text.words[start - 1] in _QUOTES or text.is_capital(end - 1):
        return True
    return end <= text.first.get("copulas", -1) <= end + 6 and end - start <= 2
