"""A page as the bags of words that the trained layer reads."""

import math
import re
import string
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from kyas.extraction.domains.signs import Signs

Bags = dict[str, set[str]]

_SAMPLE = 1500  # characters from the start, the middle and the end of all that is visible
_CLASSES = 4000  # characters
_MOST_HEADINGS = 30
_SUBSTITUTES = str.maketrans(
    dict.fromkeys(string.punctuation, " ") | dict.fromkeys(string.digits, "0") | {"$": "$"}
)
_FOLDED = bytes(
    ord(_SUBSTITUTES.get(code, chr(code).lower())) if code < 128 else code for code in range(256)
)
_COUNTED = ("$", "€", "£", "?", " ago", " 20", " you", " we ", " our ", " I ", "…", "...", "(", ":")
_TAGS = ("article", "form", "h2", "h3", "li", "p", "pre", "section", "table", "blockquote", "dl")
_SLUG_SEPARATOR = re.compile(r"[-_+]")


def read_bags(signs: Signs) -> Bags:
    document = signs.document
    visible = document.visible_text
    middle = max(0, len(visible) - _SAMPLE) // 2
    sample = f"{visible[:_SAMPLE]} {visible[middle : middle + _SAMPLE]} {visible[-_SAMPLE:]}"
    return {
        "url": set(_address(document.url)),
        "title": words(f"{document.title} {document.meta.get('description', '')[:200]}"),
        "headings": words(" ".join([document.title, *signs.headings[:_MOST_HEADINGS]])),
        "text": words(signs.opening),
        "form": set(_form(signs)),
        "aside": words(sample),
        "classes": words(" ".join(signs.box_names)[:_CLASSES]),
        "repeated": words(" ".join([n for n, k in signs.box_names.items() if k > 2])[:_SAMPLE]),
        "markup": set(_markup(signs)),
    }


def words(text: str) -> set[str]:
    """Return lower-case words with every digit a zero. Bytes split much faster than a regex."""
    return set(text.encode(errors="replace").translate(_FOLDED).decode().split())


def _address(url: str) -> Iterator[str]:
    parts = urlsplit(url)
    *labels, ending = (parts.hostname or "").split(".")
    segments = [segment for segment in parts.path.split("/") if segment]
    yield f".{ending}"
    yield from (f"{label}." for label in labels[:-1] if label != "www")
    yield from (f"{word}/" for word in words(" ".join(segments[:-1])))
    yield from words(" ".join(segments[-1:]))
    yield f"depth {min(len(segments), 4)}"
    yield from _steps("slug", len(_SLUG_SEPARATOR.split(segments[-1])) if segments else 0)


def _form(signs: Signs) -> Iterator[str]:
    """Yield how the main text is built, whatever it says."""
    document = signs.document
    blocks, text = document.blocks, document.text
    sizes = [len(block.text) for block in blocks if block.kind == "paragraph"]
    linked = sum(block.kind == "heading" and block.link_share > 0.5 for block in blocks)
    yield from _steps("length", len(text) / 100)
    yield from _steps("links", document.link_share * 32)
    yield from _steps("linked headings", linked)
    yield from _steps("long paragraphs", sum(size > 300 for size in sizes))
    yield from _steps("prose", 16 * sum(size for size in sizes if size > 200) / (len(text) + 1))
    yield from _steps("block", len(text) / (len(blocks) + 1) / 10)
    yield from _steps("title", document.title.count(" ") + 1)
    for kind, count in signs.kinds.items():
        yield from _steps(kind, count)
    for mark in _COUNTED:
        yield from _steps(mark, text.count(mark, 0, 6000))
    yield from signs.traits


def _markup(signs: Signs) -> Iterator[str]:
    document = signs.document
    visible = document.visible_text
    yield from document.meta
    yield from signs.json_ld_types
    yield from signs.inline_types
    yield f"og {document.meta.get('og:type', '').lower()}"
    yield from _steps("main", 16 * len(document.text) / (len(visible) + 1))
    yield from _steps("dates", visible.count(" 202", 0, 20_000) + visible.count(" ago", 0, 20_000))
    for tag in _TAGS:
        yield from _steps(f"<{tag}>", signs.tags[tag])


def _steps(name: str, amount: float) -> Iterable[str]:
    """Return a word for each doubling that the amount reaches."""
    return [f"{name} {step}" for step in range(min(math.frexp(amount)[1], 8))]
