"""The bundled transforms. Each takes the text of a value before it is given its type."""

from __future__ import annotations

import html
import re
import string

from kyas.extraction.fields.scopes import view_of

_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def without_markup(text: str) -> str:
    """Templates leave entities and tags in strings, some of them escaped twice."""
    text = html.unescape(html.unescape(text))
    return view_of(text).text if _TAG.search(text) else text


def trim(text: str) -> str:
    """Without the punctuation and quotation marks around it."""
    return text.strip(" .,;:!|*-–—•\"'‘’“”")


def lower(text: str) -> str:
    return text.lower()


def upper(text: str) -> str:
    return text.upper()


def capitalize(text: str) -> str:
    """With a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


def title(text: str) -> str:
    return string.capwords(text)


def no_brackets(text: str) -> str:
    """Without remarks in round or square brackets."""
    return re.sub(r" ?(?:\([^()]*\)|\[[^][]*\])", "", text)


def last_segment(text: str) -> str:
    """`InStock` of `https://schema.org/InStock`."""
    return re.split("[/#:]", text.rstrip("/"))[-1]


def first_sentence(text: str) -> str:
    return re.split(r"(?<=\w\w[.!?])\s+(?=[^a-z\d])", text, maxsplit=1)[0]
