"""The entities that a candidate names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kyas.documents.headline import TITLE_SEPARATOR, title_key
from kyas.extraction.entities.bylines import people_in
from kyas.extraction.entities.names import MAX_LENGTH, PERSON, entity_id, normalise, printable_line
from kyas.items import Candidate
from kyas.jobs.properties import flatten_properties
from kyas.jobs.relations import Relation
from kyas.jobs.shapes import Shape
from kyas.utils.urls import host_of, site_of

MAX_TOPICS = 10
_PARTS = re.compile(rf"{TITLE_SEPARATOR.pattern}|: ")
_SECTION = re.compile(
    r"(?: (?:blog|community|docs|documentation|forums?|help cent(?:er|re)|support))+$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Mention:
    role: str  # the name of the property or relation; of an object's field, its path
    kind: str
    name: str
    entity_id: str
    topics: tuple[str, ...] = ()


def mentions_of(candidate: Candidate, shape: Shape) -> list[Mention]:
    """Return the mentions in properties, then in relations. One role may have several."""
    found: dict[tuple[str, str], Mention] = {}
    for role, kind, text, topics in _names(candidate, shape):
        name = printable_line(text)
        if len(name) <= MAX_LENGTH and any(map(str.isalnum, normalise(name))):
            mention = Mention(role, kind, name, entity_id(kind, name), topics)
            found.setdefault((role, mention.entity_id), mention)
    return list(found.values())


def _names(candidate: Candidate, shape: Shape) -> Iterator[tuple[str, str, str, tuple[str, ...]]]:
    for role, prop in flatten_properties(shape.properties).items():
        if prop.entity:
            for text in _texts(candidate.attributes, role.split(".")):
                names = [text]
                if prop.entity == PERSON:
                    names = people_in(text, site_of(candidate.source_url), candidate.source.site)
                yield from ((role, prop.entity, name, ()) for name in names)
    for role, relation in shape.relations.items():
        own = next(filter(None, (_self_value(candidate, word) for word in relation.property)), None)
        if own:
            yield role, relation.entity, own, _topics(candidate, relation)


def _self_value(candidate: Candidate, word: str) -> str | None:
    match word:
        case "self.domain":
            return site_of(candidate.source_url)
        case "self.host":
            return host_of(candidate.source_url)
        case "self.site":
            site = site_of(candidate.source_url)
            return own_name(site, candidate.terms.get("site"), candidate.source.site)
        case "self.name":
            return candidate.entity_name
    return candidate.terms.get(word.removeprefix("self."))


def _topics(candidate: Candidate, relation: Relation) -> tuple[str, ...]:
    read = [
        printable_line(text)
        for source in relation.topic_from
        for text in _texts(candidate.attributes.get(source) or _self_value(candidate, source), [])
        if len(text) <= MAX_LENGTH
    ]
    return tuple(dict.fromkeys(filter(None, (*relation.topic, *read[:MAX_TOPICS]))))


def _texts(value: object, path: list[str]) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in _texts(item, path)]
    if isinstance(value, dict) and path:
        return _texts(value.get(path[0]), path[1:])
    return [value] if isinstance(value, str) and not path else []


@lru_cache(maxsize=1024)
def own_name(site: str, declared: str | None, titled: str | None) -> str | None:
    """Return a site's name without its tagline.

    A name from the title may be a section, such as "Health", so the domain must confirm it.
    """
    label = title_key(site.partition(".")[0])
    parts = [part.strip(" -–—®™") for part in _PARTS.split(declared or titled or "")]
    for part in parts:
        bare = _SECTION.sub("", part)
        if title_key(bare) in (label, title_key(site)):
            return bare
    confirmed = (p for p in parts if label and title_key(p).removeprefix("the").startswith(label))
    return next(confirmed, parts[0] if declared else None)
