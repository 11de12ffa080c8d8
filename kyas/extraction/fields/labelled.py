"""The layer of labels: labelled values, lists under headings, and links that say what they are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from kyas.extraction.fields.labels import Labels
from kyas.extraction.fields.lists import ListReader
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import LINK_SCHEMES, RawValue
from kyas.jobs.properties import Property

MAX_OWN_LINKS = 2  # more telephone or e-mail links than this belong to several owners

_ITEM = re.compile(r"(?:[^,;(]|\([^()]*\)?|(?<=\d),(?=\d))+")


class LabelledLayer:
    """Reads one scope."""

    def __init__(self, labels: Labels, scope: RecordScope) -> None:
        self._labels, self._scope = labels, scope

    def readings(self, name: str, prop: Property) -> Iterator[RawValue]:
        view = self._scope.view
        if prop.is_list:
            reader = ListReader(name, prop, self._labels)
            yield from reader.readings(view.blocks, self._scope.document.title)
        for reading in self._pairs.get(name, ()):
            if not prop.is_list:
                yield from self._behind_link(reading, prop)
                yield reading
            elif items := _enumerated(reading):
                yield RawValue(items, reading.quote)
        links = list(dict.fromkeys(self._links(name, prop)))
        if prop.is_list:
            yield RawValue(links, "\n".join(links))
        elif len(links) <= MAX_OWN_LINKS:
            yield from (RawValue([link], link) for link in links)

    @cached_property
    def _pairs(self) -> dict[str, list[RawValue]]:
        return self._labels.readings(self._scope.view.blocks)

    def _behind_link(self, reading: RawValue, prop: Property) -> Iterator[RawValue]:
        """`Website: Visit us` means the address that `Visit us` leads to."""
        scheme = "http" if prop.value_type == "url" else LINK_SCHEMES.get(prop.value_type)
        for anchor in self._scope.view.anchors if scheme else ():
            if anchor.text == reading.texts[0] and anchor.href.startswith(scheme or ""):
                yield RawValue([anchor.href], anchor.href)

    def _links(self, name: str, prop: Property) -> Iterator[str]:
        scheme = LINK_SCHEMES.get(prop.value_type)
        for anchor in self._scope.view.anchors:
            if (scheme and anchor.href.lower().startswith(scheme)) or (
                prop.value_type == "url" and name in self._labels.exact(anchor.text)
            ):
                yield anchor.href


def _enumerated(reading: RawValue) -> list[str]:
    """The items of `Colours: red, green`. What merely stands below a label must be short ones."""
    text = reading.texts[0].rstrip(".")
    items = [item.strip() for item in _ITEM.findall(text)]
    is_prose = re.search(r"\w\w\. [A-Z]", text) or any(len(item.split()) > 8 for item in items)
    return [] if is_prose else items
