"""The bundled transforms. Each takes the text of a value before it is given its type."""

import html
import re
import string

from kyas.extraction.fields.scopes import view_of

_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def without_markup(text: str) -> str:
    """Remove the tags and entities that templates leave, some of them escaped twice."""
    text = html.unescape(html.unescape(text))
    return view_of(text).text if _TAG.search(text) else text


def trim(text: str) -> str:
    """Strip punctuation and quotation marks."""
    return text.strip(" .,;:!|*-–—•\"'‘’“”")


def lower(text: str) -> str:
    return text.lower()


def upper(text: str) -> str:
    return text.upper()


def capitalize(text: str) -> str:
    """Capitalise the first letter, and leave the rest as it is."""
    return text[:1].upper() + text[1:]


def title(text: str) -> str:
    return string.capwords(text)


def no_brackets(text: str) -> str:
    """Remove remarks in round or square brackets."""
    return re.sub(r" ?(?:\([^()]*\)|\[[^][]*\])", "", text)


def last_segment(text: str) -> str:
    """Return `InStock` of `https://schema.org/InStock`."""
    return re.split("[/#:]", text.rstrip("/"))[-1]


def first_sentence(text: str) -> str:
    return re.split(r"(?<=\w\w[.!?])\s+(?=[^a-z\d])", text, maxsplit=1)[0]
