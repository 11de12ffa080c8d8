"""Makes an entry's HTML safe to show, whatever the job's templates have put into it."""

import re

import nh3
from selectolax.lexbor import LexborHTMLParser

_SUMMARY_LENGTH = 170
_TAGS = """a b blockquote br dd dl dt em h2 h3 h4 h5 h6 i li ol p small strong sub sup table tbody
td th thead tr ul""".split()  # noqa: SIM905
_SENTENCES = re.compile(r".{40,}\w{4}[.!?](?= )")  # a shorter last word may be an abbreviation
WEB_URL = re.compile(r"https?://[^\s<>]+", re.IGNORECASE)
_HEADING = re.compile(r"(?<=<h)[3-6](?=>)|(?<=</h)[3-6](?=>)")
_CITATIONS = re.compile(r"(?<=<sup>)(?:\[\d{1,4}\])+(?=</sup>)")


def cleaned(html: str) -> str:
    """Remove all that loads or runs, and every link that is not http(s)."""
    return nh3.clean(
        html,
        tags=set(_TAGS),
        attributes={"a": {"href"}, "*": set()},
        attribute_filter=lambda _tag, name, value: (
            value if name == "rel" or WEB_URL.fullmatch(value) else None
        ),
        link_rel="nofollow noopener noreferrer",
    )


def article(html: str, sources: int) -> str:
    """Move the headings up a level, and link each citation to its source."""
    html = _HEADING.sub(lambda level: str(int(level[0]) - 1), cleaned(html))
    text, found, rest = html.rpartition("<ol>")
    opening, *items = rest.split("<li>")
    if not found or len(items) != sources:
        return html
    text = _CITATIONS.sub(lambda m: re.sub(r"\[(\d+)\]", r'<a href="#s\1">[\1]</a>', m[0]), text)
    listed = "".join(f'<li id="s{number}">{item}' for number, item in enumerate(items, 1))
    return f'{text}<ol class="sources">{opening}{listed}'


def summary(html: str) -> str:
    """Return the opening words of the prose, or else of the first list, as plain text."""
    tree = LexborHTMLParser(html)
    tree.strip_tags(["sup", "small", "script", "style"])
    first = next((node for node in tree.css("p, ul") if node.text().strip()), None)
    parts = (first.css("li") or [first]) if first else []
    text = " ".join(", ".join(part.text() for part in parts).split())
    if len(text) <= _SUMMARY_LENGTH:
        return text
    if whole := _SENTENCES.match(text, endpos=_SUMMARY_LENGTH):
        return whole[0]
    return text[:_SUMMARY_LENGTH].rsplit(" ", 1)[0].rstrip(",;:.") + "…"
