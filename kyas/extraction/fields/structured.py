"""Values in a page's JSON-LD, microdata and meta tags."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from kyas.documents.limits import MAX_OBJECTS
from kyas.documents.structured import Thing, as_list, types_of
from kyas.extraction.fields.lists import as_subheading, without_bullet
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.transforms import without_markup
from kyas.extraction.fields.values import RawValue
from kyas.jobs.properties import Property

_MACHINE_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?: [A-Z]{3})?")
# The keys under which a nested thing keeps what it stands for.
_TEXT_KEYS = ("@value", "value", "text", "name")
_URL_KEYS = ("url", "contentUrl", "@id")
_CURRENCY_KEYS = ("priceCurrency", "currency")


def read(name: str, prop: Property, scope: RecordScope) -> Iterator[RawValue]:
    """Yield the values under a property's name and aliases.

    Each is a key of the thing, a path such as `address.postalCode`, or a meta tag such as
    `og:title`. A path that starts with `*` is tried on all the page's things, and a step such as
    `interactionStatistic[WatchAction]` takes the items that have that word.
    """
    keys = (name, *prop.aliases)
    for key in keys:
        start, path = _start(key, scope)
        texts = list(_at(start, path, prop)) if start else []
        if prop.is_list and len(texts) == 1:
            texts = texts[0].split("," if path[-1] == "keywords" else "\n")
        if prop.is_list and texts:
            yield _raw_value([without_bullet(text) for text in texts], "\n".join(texts))
        else:
            yield from (_raw_value([text], text) for text in texts)
    # `<meta name="name">` says nothing of the page's venue or offer.
    meta_keys = prop.aliases if scope.nested else keys
    for key in meta_keys if scope.whole else ():
        if content := scope.document.meta.get(key.lower()):
            yield _raw_value(content.split(",") if prop.is_list else [content], content)


def nested(name: str, prop: Property, scope: RecordScope) -> list[Thing]:
    """Return an `object`'s things, by alias and then by name. Bare text is its first field."""
    things: list[Thing] = []
    for key in (*prop.aliases, name):
        found, path = _start(key, scope)
        for step in path:
            found = [i for one in as_list(found) if isinstance(one, dict) for i in _step(one, step)]
        for one in filter(None, found[: MAX_OBJECTS + 1]):
            thing = one if isinstance(one, dict) else {next(iter(prop.fields)): one}
            if thing not in things:
                things.append(thing)
    if prop.is_list and len(things) > MAX_OBJECTS:
        scope.document.problems["too_many_objects"] = 1
    return things[:MAX_OBJECTS]


def has(thing: Thing, name: str, prop: Property) -> bool:
    keys = (name, *prop.aliases)
    if prop.fields:
        return any(map(thing.get, keys))
    return any(any(_at(thing, key.split("."), prop)) for key in keys if _may_have(thing, key))


def _may_have(thing: Thing, key: str) -> bool:
    return key.partition(".")[0].partition("[")[0] in thing


def _start(key: str, scope: RecordScope) -> tuple[Any, list[str]]:
    first, *rest = path = key.split(".")
    if first == "*" and rest:
        return scope.document.structured if scope.whole else None, rest
    return scope.thing if scope.thing and _may_have(scope.thing, key) else None, path


def _step(thing: Thing, step: str) -> list[Any]:
    key, _, word = step.removesuffix("]").partition("[")
    items = as_list(thing.get(key))
    return [item for item in items if word in str(item)] if word else items


def _raw_value(texts: list[str], quote: str) -> RawValue:
    return RawValue(texts, quote, machine_made=all(map(_MACHINE_NUMBER.fullmatch, texts)))


def _at(value: Any, path: Sequence[str], prop: Property) -> Iterator[str]:
    for item in as_list(value):
        if isinstance(item, list):
            yield from _at(item, path, prop)
        elif not path:
            yield from _texts(item, prop)
        elif isinstance(item, dict):
            found = _at(_step(item, path[0]), path[1:], prop)
            currency = next(filter(None, map(item.get, _CURRENCY_KEYS)), None)
            priced = currency and prop.value_type == "money" and len(path) == 1
            yield from (f"{text} {currency}" for text in found) if priced else found


def _texts(value: Any, prop: Property) -> Iterator[str]:
    if not isinstance(value, dict):
        text = "" if value is None else _plain(value, prop)
        if text:
            yield text
    elif "itemListElement" in value:
        is_section = prop.is_list and "HowToSection" in types_of(value)
        if is_section and isinstance(value.get("name"), str):
            yield as_subheading(_plain(value["name"], prop))
        yield from _at(value["itemListElement"], (), prop)
    else:
        keys = {"url": _URL_KEYS, "money": ("price", "lowPrice", "value")}
        for key in keys.get(prop.value_type, _TEXT_KEYS):
            if value.get(key) not in (None, ""):
                yield from _at(value, [key], prop)
                return


def _plain(value: object, prop: Property) -> str:
    text = str(value).strip()
    return text.replace("&amp;", "&") if prop.value_type == "url" else without_markup(text)
