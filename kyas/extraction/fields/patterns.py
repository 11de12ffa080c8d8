"""Values that a job's regular expressions find in the prose."""

import re
from collections.abc import Iterator

import regex

from kyas.extraction.fields.values import RawValue
from kyas.jobs.properties import Property
from kyas.jobs.regexes import find_all

CONTEXT = 160  # how far a quote may reach on either side of its match

_BOUNDARY = re.compile(r"\n|(?<=\w\w[.!?]) (?=[^a-z])")


def read(name: str, prop: Property, text: str) -> Iterator[RawValue]:
    """Yield the group named as the property, else the first group, else the whole match.

    A list takes every match of one pattern, and every repetition of the group.
    """
    for pattern in prop.regexes:
        found = find_all(pattern, text)
        if not prop.is_list and found and len(found[0].re.groupindex) > 1:
            # The parts of one thing come from one match: the fullest.
            found = [max(found, key=lambda match: sum(map(bool, match.groupdict().values())))]
        matches = [(match, _captures(match, name)) for match in found]
        matches = [(match, texts) for match, texts in matches if texts]
        if not prop.is_list:
            yield from (RawValue(texts[:1], _sentence(match)) for match, texts in matches)
        elif matches:
            items: dict[str, str] = {}
            for item in (item for _, texts in matches for item in texts):
                items.setdefault(item.casefold(), item)
            quotes = dict.fromkeys(_sentence(match) for match, _ in matches)
            yield RawValue(list(items.values()), "\n".join(quotes))


def _captures(match: regex.Match[str], name: str) -> list[str]:
    if name in match.re.groupindex:
        return match.captures(name)
    unnamed = set(range(1, match.re.groups + 1)) - set(match.re.groupindex.values())
    if match.re.groupindex and not unnamed:
        return []  # a pattern that several properties share, and that has no part for this one
    return match.captures(min(unnamed, default=0))


def _sentence(match: regex.Match[str]) -> str:
    before = _BOUNDARY.split(match.string[max(0, match.start() - CONTEXT) : match.start()])[-1]
    after = _BOUNDARY.split(match.string[match.end() : match.end() + CONTEXT])[0]
    if len(before) == CONTEXT:
        before = before.partition(" ")[2]
    if len(after) == CONTEXT:
        after = after.rpartition(" ")[0]
    if match[0].endswith((".", "\n")):
        after = ""
    return f"{before}{match[0]}{after}".strip()
