"""Finds the people in a byline. A missed name costs little; a wrong one merges strangers."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from kyas.documents.headline import title_key
from kyas.documents.language import pattern_for, words_for
from kyas.extraction.entities.initials import is_initial
from kyas.extraction.entities.names import normalise, printable_line


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_MAX_LENGTH = 600
_MAX_WORDS = 6
_TAIL = re.compile(
    r" ?[|·•⋅] ?| [–—-] |\b(?:\w+ed|photos?) by\b"
    rf"| (?:{pattern_for('editor')}|{pattern_for('other_credit')}) ?:"
    r"| (?:on|in|for|at|from|via|updated|published)\b(?!$)",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>")
_AND = re.compile(rf";|,? (?:and|AND|&|\+|/|with|und|et|en|{pattern_for('and')}) ")
_TITLE = re.compile(
    rf"^(?:(?:dr|prof|mr|mrs|ms|rev|sir|{pattern_for('honorifics')})\.? +)+(?=\S+ )", re.IGNORECASE
)
_GENERATION = re.compile(r", ?(?=(?:Jr|Sr|II|III|IV)\b)")
_DEGREE = re.compile(
    rf"(?:Ph\.? ?D|Psy\.?D|[BM]\.?Sc|Esq|[A-Z][A-Z.®-]{{1,6}}|{pattern_for('degrees')})\.?"
)
_COMMA = re.compile("[,、，]")
_NOT_IN_A_NAME = re.compile(r"[\d_@/:!?=]|\w\w\.[a-z]{2,}")
_NOT_IN_A_HANDLE = re.compile(r"\w@|[/:]|\.(?:com|org|net|io)\b|^\d|\d[.-]\d")
_PARTICLES = _words("""
    al da das de del della den der di dos du el ibn la le ten ter van von y zu
""").union(words_for("name_particles"))
# "Von" and "di" before a name may be part of it.
_BY = "|".join(word for word in words_for("by") if word not in _PARTICLES)
_LEAD = re.compile(
    rf"^(?:\w+ed|{pattern_for('written')}) (?:{pattern_for('by')})\b:? *|^(?:{_BY})\b ?:? *"
    rf"|^(?:editor|{pattern_for('author')}) *: *",
    re.IGNORECASE,
)
# A name with one of these words is a role, a body or a stand-in.
_NOBODY = _words("""
    admin administrator administrators anonymous author authors blogger bot contributor
    contributors correspondent default deleted editor editorial editors guest member moderator
    none null redactie redaktion reporter staff system undefined unknown user webmaster
    writer writers et analyst ceo chief consultant director engineer expert founder manager
    officer president professor senior specialist academy agency association blog board center
    centre college committee community company corp corporation council department desk
    foundation gmbh group inc institute journal labs limited llc ltd magazine marketing media
    network news newsroom office official plc press review services software solutions studio
    support systems team technologies university the of for your our ago today yesterday comments
""").union(words_for("not_people"))
_NOBODY_ALONE = _words("""
    login register reply root me you name by via info test
    monday tuesday wednesday thursday friday saturday sunday
    january february march april may june july august september october november december
""")


def people_in(byline: str, site: str, site_name: str | None = None) -> list[str]:
    """Return the names. A handle or first name is tied to its site: "Brian (example.com)"."""
    people = []
    for name in _names(byline):
        if " " in name:
            people += [name] if _is_full_name(name) else []
        elif _is_handle(name, (site_name or "", site, site.partition(".")[0])):
            spaceless = name.lower() == name.upper()  # as Chinese and Japanese names are written
            people.append(name if spaceless else f"{name} ({site})")
    return people


def _names(byline: str) -> Iterator[str]:
    text = _LEAD.sub("", printable_line(_ASIDE.sub(" ", byline[:_MAX_LENGTH])))
    text = _GENERATION.sub(" ", _TAIL.split(text, maxsplit=1)[0])
    groups = _AND.split(text)
    if " & " in text and len(groups) == 2 and " " not in groups[0]:
        return  # Smith & Sons
    if " " in groups[0]:  # "Alex Doe, gardener and writer"
        groups = [group for group in groups if " " in group.strip()]
    for group in groups:
        parts = [part.strip(' :*"“”') for part in _COMMA.split(group)]
        first, *rest = [_TITLE.sub("", part) for part in parts if part] or [""]
        if rest and _is_surname_first(first, rest):
            yield f"{rest[0]} {first}"
        else:  # after a full name, one word is a degree or a town
            yield first
            yield from (p for p in rest if " " in p or p.lower() == p.upper() or " " not in first)


def _is_surname_first(first: str, rest: list[str]) -> bool:
    """Return whether a name is written like "Doe, Alex B." or "van Dijk, A."."""
    surname = [word for word in first.split() if word.lower() not in _PARTICLES]
    if len(surname) != 1 or len(rest) != 1 or not (first.lower() != first and rest[0][0].isupper()):
        return False
    given = rest[0].split()
    return all(len(normalise(word)) == 1 for word in given[1:]) and not (
        _DEGREE.fullmatch(rest[0]) and not is_initial(f"{rest[0]} {first}")
    )


@lru_cache(maxsize=16384)
def _is_full_name(name: str) -> bool:
    words = normalise(name).split()
    if len(words) < 2 or len(name.split()) > _MAX_WORDS:
        return False
    if _NOT_IN_A_NAME.search(name) or not _NOBODY.isdisjoint(words):
        return False
    lower = [word for word in name.split() if word.islower() and word not in _PARTICLES]
    return len(words) <= 3 if name.islower() else not lower


def _is_handle(name: str, names_of_site: Iterable[str]) -> bool:
    if sum(map(str.isalpha, name)) < 2 or _NOT_IN_A_HANDLE.search(name):
        return False
    words = {word.rstrip("0123456789") for word in normalise(name).split()}
    is_site = title_key(name) in map(title_key, names_of_site)
    return not (is_site or words & _NOBODY or words & _NOBODY_ALONE)
