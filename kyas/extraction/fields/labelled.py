"""The layer of labels: labelled values, lists under headings, and links that say what they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kyas.extraction.fields.labels import Labels
from kyas.extraction.fields.lists import ListReader
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import LINK_SCHEMES, RawValue
from kyas.jobs.properties import Property

MAX_OWN_LINKS = 2  # more telephone or e-mail links than this belong to several owners

_ITEM = re.compile(r"(?:[^,;(]|\([^()]*\)?|(?<=\d),(?=\d))+")


@dataclass
class LabelledLayer:
    labels: Labels
    scope: RecordScope

    def read(self, name: str, prop: Property) -> Iterator[RawValue]:
        view = self.scope.view
        if prop.is_list:
            reader = ListReader(name, prop, self.labels)
            yield from reader.read(view.blocks, self.scope.document.title)
        for raw in self._pairs.get(name, ()):
            if not prop.is_list:
                yield from self._behind_link(raw, prop)
                yield raw
            elif items := _enumerated(raw):
                yield RawValue(items, raw.quote)
        links = list(dict.fromkeys(self._links(name, prop)))
        if prop.is_list:
            yield RawValue(links, "\n".join(links))
        elif len(links) <= MAX_OWN_LINKS:
            yield from (RawValue([link], link) for link in links)

    @cached_property
    def _pairs(self) -> dict[str, list[RawValue]]:
        return self.labels.read(self.scope.view.blocks)

    def _behind_link(self, raw: RawValue, prop: Property) -> Iterator[RawValue]:
        """Yield the URL that a value links to, as in `Website: Visit us`."""
        scheme = "http" if prop.value_type == "url" else LINK_SCHEMES.get(prop.value_type)
        for anchor in self.scope.view.anchors if scheme else ():
            if anchor.text == raw.texts[0] and anchor.href.startswith(scheme or ""):
                yield RawValue([anchor.href], anchor.href)

    def _links(self, name: str, prop: Property) -> Iterator[str]:
        scheme = LINK_SCHEMES.get(prop.value_type)
        for anchor in self.scope.view.anchors:
            if (scheme and anchor.href.lower().startswith(scheme)) or (
                prop.value_type == "url" and name in self.labels.exact(anchor.text)
            ):
                yield anchor.href


def _enumerated(raw: RawValue) -> list[str]:
    """Return the items of `Colours: red, green`; none if the value is prose."""
    text = raw.texts[0].rstrip(".")
    items = [item.strip() for item in _ITEM.findall(text)]
    is_prose = re.search(r"\w\w\. [A-Z]", text) or any(len(item.split()) > 8 for item in items)
    return [] if is_prose else items
