"""Chooses a page's subjects among its possible names, and finds their aliases."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from kyas.extraction.fields.labels import has_phrase
from kyas.extraction.subjects.judges import FeatureRow, Judges, Question
from kyas.extraction.subjects.name_features import NameFeatures
from kyas.extraction.subjects.names import Name, possible_names
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.segments import LABEL
from kyas.extraction.subjects.spans import SubjectSpan
from kyas.extraction.subjects.tagging import Span, Tagged, WordRole

# A page's best name is kept even in much doubt, so that its candidate can wait for a person.
MIN_FIRST = 0.03
MIN_FURTHER = 0.3
MAX_ALIASES = 5
_SENTENCES_READ = 8
_LONGEST_ALIAS = 4  # words
_QUOTES = frozenset("\"“”‘’'")
_ENDS_A_NAME = ("aliases", "copulas", "predicates", "breaks", "joiners", "adverbs", "pointers")


class Choice(NamedTuple):
    name: Name
    chance: float
    row: FeatureRow


def choose_names(page: PageText, judges: Judges, known: Container[str]) -> list[Choice]:
    """Return one name for each subject. The page's main subject comes first."""
    names = possible_names(page)
    rows = NameFeatures(page, judges.sites, known).rows(names)
    by_key = defaultdict(list)
    for choice in map(Choice, names, judges.ask(Question.SUBJECT, rows), rows):
        if not _is_site(choice.row):
            by_key[choice.name.key].append(choice)
    chosen: list[Choice] = []
    for forms in sorted(by_key.values(), key=lambda forms: -_chance(forms)):
        if _chance(forms) < (MIN_FURTHER if chosen else MIN_FIRST):
            break
        if not any(_is_same_subject(forms[0], other) for other in chosen):
            chosen.append(_best_form(forms, judges))
    chosen.sort(key=lambda choice: _order(choice, page))
    if chosen and chosen[0].name.find(page.title):
        chosen[1:] = [choice for choice in chosen[1:] if not _is_list_item(choice.name, page)]
    return chosen


def _is_site(row: FeatureRow) -> bool:
    # A site's own name is a subject only where the text defines it as one of the job's kinds.
    return bool(row.numbers["is the site's name"]) and not row.numbers.get("definition has a kind")


def _is_list_item(name: Name, page: PageText) -> bool:
    """Return whether it opens a line of a property's list, such as one of a cloth's motifs."""
    found = page.find(name.words)
    return any(page.segments[n].level == LABEL and page.is_listed(n) for n, _ in found)


def _chance(forms: list[Choice]) -> float:
    return max(form.chance for form in forms)


def _best_form(forms: list[Choice], judges: Judges) -> Choice:
    """Return "Tari Caci" or "Caci", whichever makes the better title."""
    if len(forms) == 1:
        return forms[0]
    fits = judges.ask(Question.TITLE, [form.row for form in forms])
    return forms[fits.index(max(fits))]._replace(chance=_chance(forms))


def _is_same_subject(one: Choice, other: Choice) -> bool:
    """Return whether one name is a part of the other, unless each has a heading to itself."""
    if all(choice.row.numbers.get("share of its heading") == 1 for choice in (one, other)):
        levels = {choice.row.numbers["heading's level"] for choice in (one, other)}
        if len(levels) == 1:
            return False
    first, second = (" ".join(choice.name.core) for choice in (one, other))
    return has_phrase(first, second) or has_phrase(second, first) or _overlap(one.name, other.name)


def _overlap(one: Name, other: Name) -> bool:
    return one.text is other.text and one.start < other.end and other.start < one.end


def _order(choice: Choice, page: PageText) -> tuple[bool, int]:
    places = page.find(choice.name.core)
    return choice.name.find(page.title) is None, places[0][0] if places else 0


def find_aliases(subject: SubjectSpan) -> list[Name]:
    """Return the names that follow the subject's own after "or" or "also called".

    A wrong alias would merge two subjects, so few pass.
    """
    aliases: dict[str, Name] = {}
    for number in [*subject.headings[:1], *subject.sentences[:_SENTENCES_READ]]:
        text, span = subject.page.texts[number], subject.mentions.get(number)
        # In "the teller of X is called Y", Y is no name of X.
        if span and WordRole.OWN not in text.roles[: span[0]]:
            for alias in (Name.at(text, *found) for found in _other_names(text, span[1])):
                is_plain = WordRole.OWN in alias.roles and WordRole.FILLER not in alias.roles
                if is_plain and WordRole.DESCRIPTOR not in alias.roles[1:]:
                    aliases.setdefault(alias.key, alias)
    aliases.pop(subject.name.key, None)
    others = [alias for alias in aliases.values() if alias.core not in subject.name.forms]
    return others[:MAX_ALIASES]


def _other_names(text: Tagged, at: int) -> Iterator[Span]:
    while start := _after_marker(text, at):
        end = start
        while text.is_word(end) and not text.has(end, *_ENDS_A_NAME):
            end += 1
        if not 0 < end - start <= _LONGEST_ALIAS or not _is_set_off(text, start, end):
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
