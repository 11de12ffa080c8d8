"""Writes the spans of a line, escaping all that Markdown would read as markup or HTML."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from urllib.parse import quote

from kyas.documents.markdown.spans import Span

_ENTITY = r"&(?=#?\w+;|#?\w*$)"
_MARKUP = re.compile(rf"[\\`*\[\]<~]|(?<![^\W_])_|_(?![^\W_])|{_ENTITY}")
_BLOCK_START = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[#>+=|:-]))")
_BACKTICKS = re.compile(r"`+")


def write_line(spans: Sequence[Span]) -> str:
    """Return a line that is safe at the start of a block."""
    text = ""
    for link, group in groupby(spans, lambda span: span.link):
        space, inner = _without_space(_emphasised(list(group)))
        defines_label = not text and "]:" in inner.replace("\\]", "")
        if link is None or defines_label:
            text += space + inner
            continue
        text += space
        if text.endswith("!"):
            text = f"{text[:-1]}\\!"
        text += f"[{inner}]({_destination(link)})"
    return _BLOCK_START.sub(lambda start: f"{start[0]}\\", text.strip())


def backticks_around(code: str, at_least: int = 1) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in _BACKTICKS.findall(code))])


def _emphasised(spans: Iterable[Span]) -> str:
    """Write spans with their emphasis, except where Markdown would show the stars instead."""
    runs = [(mark, _plain(group)) for mark, group in groupby(_whole_code(spans), _mark)]
    text = ""
    is_after_mark = False
    for number, (mark, run) in enumerate(runs):
        space, inner = _without_space(run)
        before = (space or text or " ")[-1]
        after = runs[number + 1][1][0] if number + 1 < len(runs) else " "
        fits = _is_edge(before, inner[0]) and _is_edge(after, inner[-1])
        is_after_mark = bool(mark) and fits and not (is_after_mark and not space)
        text += f"{space}{mark}{inner}{mark}" if is_after_mark else run
    return text


def _whole_code(spans: Iterable[Span]) -> Iterator[Span]:
    """Merge neighbouring pieces of code, as their backticks would run together."""
    for is_code, group in groupby(spans, lambda span: "code" in span.styles):
        run = list(group)
        if is_code:
            yield run[0]._replace(text="".join(span.text for span in run))
        else:
            yield from run


def _plain(spans: Iterable[Span]) -> str:
    text = ""
    for (image, is_code), group in groupby(spans, lambda s: (s.image, "code" in s.styles)):
        run = "".join(span.text for span in group)
        if image:
            text += f"![{_escape(run)}]({_destination(image)})"
        elif is_code:
            space, code = _without_space(run)
            ticks = backticks_around(code)
            padding = " " if "`" in (code[0], code[-1]) else ""
            text += f"{space}{ticks}{padding}{code}{padding}{ticks}"
        else:
            text += _escape(run)
    return text


def _mark(span: Span) -> str:
    if "struck" in span.styles:
        return "~~"
    return "**" * ("bold" in span.styles) + "*" * ("italic" in span.styles)


def _is_edge(outside: str, inside: str) -> bool:
    """Return whether emphasis may start or end between two characters."""
    is_punctuation = unicodedata.category(outside).startswith("P")
    return inside.isalnum() or outside.isspace() or is_punctuation


def _without_space(text: str) -> tuple[str, str]:
    """Split off the space that a span opens with, which belongs outside its marks."""
    inner = text.lstrip()
    return text[: len(text) - len(inner)], inner


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _destination(url: str) -> str:
    return re.sub(r"&(?=#?\w+;)", r"\\&", quote(url, safe="%/:?#@!$&'*+,;=[]", errors="replace"))
