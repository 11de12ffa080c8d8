"""Works out a selector from example values and saved pages that show them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from lxml.html import HtmlElement
from parsel import css2xpath

from kyas.documents import Document
from kyas.documents.document import conventions_of
from kyas.errors import InputError
from kyas.extraction.fields import selection
from kyas.extraction.fields.labels import has_phrase, label_key
from kyas.extraction.fields.values import Converter, RawValue
from kyas.jobs.properties import Property
from kyas.jobs.shapes import Shape

MAX_EXTRA = 40  # characters that an element may hold beside the example, such as a unit
MAX_ANCESTORS = 4

_STABLE_NAME = re.compile(r"[A-Za-z][A-Za-z_-]*")  # names with digits are mostly generated
_NAMING_ATTRIBUTES = ("itemprop", "property", "name", "data-testid")
_ELEMENTS = "//body//*[not(self::script or self::style)] | //meta[@content]"


@dataclass(frozen=True)
class Induced:
    selector: str  # as a person would write it, CSS where that will do
    expression: str  # the same as XPath
    examples_found: int


def induce(shape: Shape, language: str | None) -> dict[str, Induced]:
    """Return a selector for each property whose examples the shape's example pages show."""
    if shape.example_pages is None:
        return {}
    source = shape.example_pages
    files = sorted(source.iterdir(), key=lambda file: file.name) if source.is_dir() else [source]
    pages = [
        Document(f"http://example.invalid/{file.name}", file.read_bytes())
        for file in files
        if file.name.lower().endswith((".html", ".htm")) and file.is_file()
    ]
    if not pages:
        raise InputError(f"{source}: example_pages should be a saved HTML page or a folder of them")
    found = {
        name: _Learner(prop, language).learn(pages)
        for name, prop in shape.properties.items()
        if prop.examples
    }
    return {name: induced for name, induced in found.items() if induced}


def induce_one(
    prop: Property, examples: Sequence[str], pages: Sequence[Document], language: str | None
) -> Induced | None:
    """Return a selector learnt from values that were found on some of the pages."""
    return _Learner(prop.model_copy(update={"examples": [*examples]}), language).learn(pages)


class _Learner:
    def __init__(self, prop: Property, language: str | None) -> None:
        self._prop = prop
        self._language = language
        self._converter = Converter(prop)

    def learn(self, pages: Sequence[Document]) -> Induced | None:
        """Return the first of the selectors that give most examples."""
        best: Induced | None = None
        offered = (s for page in pages for e in self._holders(page) for s in _selectors(e))
        for selector in dict.fromkeys(offered):
            expression = selector if "//" in selector else css2xpath(selector)
            found = {example for page in pages for example in self._matched(expression, page)}
            if len(found) > (best.examples_found if best else 0):
                best = Induced(selector, expression, len(found))
        return best

    def _holders(self, page: Document) -> list[HtmlElement]:
        """Return the innermost elements that hold an example, exact matches first."""
        keys = [label_key(example) for example in self._prop.examples]
        extra: dict[HtmlElement, int] = {}
        for element in selection.select(_ELEMENTS, page.xpath_tree):
            attributes = filter(None, map(element.get, ("content", "datetime", "href", "src")))
            for text in (element.text_content(), *attributes):
                if len(text) < 20 * (max(map(len, keys)) + MAX_EXTRA):
                    words = label_key(text)
                    sizes = [len(words) - len(key) for key in keys if has_phrase(words, key)]
                    if sizes and min(sizes) <= MAX_EXTRA:
                        extra[element] = min(sizes)
        inner = [e for e in extra if not any(extra.get(child) == extra[e] for child in e)]
        return sorted(inner, key=lambda element: (extra[element] > 0, element.tag == "meta"))

    def _matched(self, expression: str, page: Document) -> list[str]:
        found = selection.read([expression], self._prop, page.xpath_tree)
        given = [value for raw in islice(found, 1) for value in self._values(raw, page)]
        return [
            example
            for example in self._prop.examples
            if any(value in given for value in self._values(RawValue([example], ""), page))
        ]

    def _values(self, raw: RawValue, page: Document) -> list[Any]:
        value, _ = self._converter.convert(raw, conventions_of(page, self._language), page.url)
        if value is None:
            return []
        return value if self._prop.is_list else [value]


def _selectors(element: HtmlElement) -> Iterator[str]:
    """Yield selectors, from those that name the element to those that give its position."""
    own = list(_names(element))
    above = [name for a in islice(element.iterancestors(), MAX_ANCESTORS) for name in _names(a)]
    tag = str(element.tag)
    if not tag.isalnum():
        return
    yield from own
    yield from (f"{outer} {name}" for outer in above for name in own)
    yield from _by_label(element)
    yield from (f"{outer} {tag}" for outer in above)
    position = len(list(element.itersiblings(tag, preceding=True))) + 1
    yield from (f"{outer} {tag}:nth-of-type({position})" for outer in above)
    if tag == "h1":
        yield tag


def _names(element: HtmlElement) -> Iterator[str]:
    tag = str(element.tag)
    if not tag.isalnum() or tag in ("html", "body"):
        return
    for attribute in _NAMING_ATTRIBUTES:
        value = element.get(attribute, "")
        if re.fullmatch(r"[\w:.-]+", value):
            yield f'{tag}[{attribute}="{value}"]'
    if _STABLE_NAME.fullmatch(element.get("id", "")):
        yield f"#{element.get('id')}"
    yield from (f"{tag}.{name}" for name in element.classes if _STABLE_NAME.fullmatch(name))


def _by_label(element: HtmlElement) -> Iterator[str]:
    """Yield selectors that go by the words before the value, or before its list."""
    holder, inside = ("..", "/li") if element.tag == "li" else (".", "")
    for before in element.xpath(f"{holder}/preceding-sibling::*[1]"):
        label = _literal(before.text_content()) if before.tag.isalnum() else None
        if label:
            yield f"//{before.tag}[normalize-space()={label}]/following-sibling::*[1]{inside}"
    opening, colon, _ = element.text_content().partition(":")
    label = _literal(opening + colon)
    if colon and label:
        line = f"//{element.tag!s}[starts-with(normalize-space(), {label})]"
        yield f"substring-after({line}, ':')"


def _literal(text: str) -> str | None:
    text = " ".join(text.split())
    usable = 0 < len(text) <= MAX_EXTRA and text.isprintable() and not re.search(r"['\d]", text)
    return f"'{text}'" if usable else None
