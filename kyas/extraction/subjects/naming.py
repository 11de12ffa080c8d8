"""Chooses a page's subjects among its possible names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from kyas.extraction.subjects.judge import FeatureRow
from kyas.extraction.subjects.judges import Judges, Question
from kyas.extraction.subjects.name_features import NameFeatures
from kyas.extraction.subjects.names import Name, possible_names
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.segments import LABEL
from kyas.extraction.subjects.text import Phrase

# A page's best name is kept even in much doubt, so that its candidate can wait for a person.
FIRST_FROM = 0.03
FURTHER_FROM = 0.3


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
        if _chance(forms) < (FURTHER_FROM if chosen else FIRST_FROM):
            break
        if not any(_is_same_subject(forms[0], other) for other in chosen):
            chosen.append(_best_form(forms, judges))
    chosen.sort(key=lambda choice: _order(choice, page))
    if chosen and chosen[0].name.find(page.title):
        chosen[1:] = [choice for choice in chosen[1:] if not _is_list_item(choice.name, page)]
    return chosen


def _is_site(row: FeatureRow) -> bool:
    """A site's own name is a subject only where the text defines it as one of the job's kinds."""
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
    first, second = one.name.core, other.name.core
    return _holds(first, second) or _holds(second, first) or _overlap(one.name, other.name)


def _holds(words: Phrase, part: Phrase) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "


def _overlap(one: Name, other: Name) -> bool:
    return one.text is other.text and one.start < other.end and other.start < one.end


def _order(choice: Choice, page: PageText) -> tuple[bool, int]:
    places = page.find(choice.name.core)
    return choice.name.find(page.title) is None, places[0][0] if places else 0
