"""Values that CSS and XPath selectors point at."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import Any

from lxml import etree
from lxml.html import HtmlElement

from kyas.extraction.fields.scopes import markup_of, view_of
from kyas.extraction.fields.values import LINK_SCHEMES, RawValue
from kyas.jobs.properties import Property
from kyas.jobs.regexes import SlowRegexError
from kyas.jobs.selectors import compile_xpath

MAX_TRIES = 20  # matches of one selector that are tried for a single value

# Where an element keeps a value of this type, if not in its text.
_ATTRIBUTES = {
    "url": ("href", "src"),
    "date": ("datetime",),
    "datetime": ("datetime",),
    "duration": ("datetime",),
}


class SelectorError(Exception):
    """An expression that loaded but cannot run on this page."""


def select(expression: str, root: HtmlElement) -> list[Any]:
    try:
        found = compile_xpath(expression)(root)
    except (etree.XPathError, SlowRegexError, TypeError, ValueError) as error:
        raise SelectorError(f"the selector {expression[:60]!r} failed: {error}") from None
    if isinstance(found, list):
        return found
    return [] if found is False or found == "" else [found]


def read(expressions: Iterable[str], prop: Property, root: HtmlElement) -> Iterator[RawValue]:
    """Yield selected values. A list takes every match, or the lines of its only match."""
    for expression in expressions:
        nodes = select(expression, root)
        if not prop.is_list:
            yield from filter(None, (_value_of(node, prop) for node in nodes[:MAX_TRIES]))
            continue
        texts = [raw.quote for raw in (_value_of(node, prop) for node in nodes) if raw]
        if texts:
            items = texts[0].split("\n") if len(nodes) == 1 else texts
            yield RawValue(items, "\n".join(texts))


def _value_of(node: Any, prop: Property) -> RawValue | None:
    if isinstance(node, HtmlElement):
        for name in (*_ATTRIBUTES.get(prop.value_type, ()), "content"):
            if value := node.get(name):
                return RawValue([value], value, machine_made=True)
        href = node.get("href", "")
        if prop.value_type in LINK_SCHEMES and href.startswith(LINK_SCHEMES[prop.value_type]):
            return RawValue([href], href)
        raised = _with_superscript(node, prop) if prop.value_type in ("number", "money") else None
        if raised:
            return raised
        text = view_of(markup_of(node)).text if len(node) else " ".join((node.text or "").split())
    elif isinstance(node, float):
        text = repr(node)
        return RawValue([text], text, machine_made=True) if math.isfinite(node) else None
    else:
        text = " ".join(str(node).split())
    return RawValue([text], text) if text else None


def _with_superscript(node: HtmlElement, prop: Property) -> RawValue | None:
    # `19<sup>99</sup>` is not 1999. In a price they are cents; elsewhere, two numbers.
    if not any(sup.text_content().strip().isdecimal() for sup in node.iter("sup")):
        return None
    parts: list[Any] = node.xpath(".//text()")
    text = ""
    for part in parts:
        is_raised = part.is_text and part.getparent().tag == "sup" and text[-1:].isdecimal()
        if is_raised and prop.value_type == "money" and len(part) == 2 and part.isdecimal():
            text += "," if re.search(r"\d\.\d{3}$", text) else "."
        elif is_raised:
            text += " ^"
        text += part
    return RawValue([text], " ".join("".join(parts).split()))
