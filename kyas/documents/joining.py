"""Joins the pages of an article into one page, which every stage reads like any other."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import groupby
from typing import NamedTuple
from uuid import uuid4

from selectolax.lexbor import LexborNode

from kyas.documents.document import Document
from kyas.documents.layout import HEADINGS, Box, Line
from kyas.documents.page_numbers import bare_title, is_pager
from kyas.utils.urls import normalise

_WHOLE = frozenset({"p", "ul", "ol", "dl", "table", "pre", "blockquote", "figure", *HEADINGS})
_SENTENCE = 40  # characters: a shorter line may well come twice in one text
_REPEATED = 0.8  # of the first page's text: a page that has this much is not its continuation
_KEPT = 0.9
_DROPPED_HEADERS = ("etag", "last-modified")  # they say nothing of the other pages


class Joined(NamedTuple):
    document: Document
    sources: list[str]  # the URLs whose text it has
    copies: list[str]  # those that add nothing to it


class _Passage(NamedTuple):
    text: str
    box: Box
    is_whole: bool  # it is all of its box, which is a paragraph, a list or the like


def join(documents: Mapping[str, Document], show_all: frozenset[str] = frozenset()) -> Joined:
    """Append the text of the later pages to the first. Leave out those of another article.

    A page in `show_all` may repeat the others, and gives only what they lack.
    """
    (first_url, first), *later = documents.items()
    opening = {passage.text for passage in _passages(first)}
    seen = set(opening)
    added: list[_Passage] = []
    markup = []
    sources, copies = [first_url], []
    title = bare_title(first.title)
    alike = {url: each for url, each in later if bare_title(each.title) == title}
    read = {url: list(_passages(_copy(document))) for url, document in alike.items()}
    repeating = {url for url, passages in read.items() if _repeats(passages, opening)}
    for url in sorted(read, key=repeating.__contains__):
        new = _unseen(read[url], seen)
        if not new or (url in repeating and _size(new) < (1 - _KEPT) * _size(read[url])):
            copies.append(url)
        elif url in show_all or url not in repeating:
            sources.append(url)
            seen.update(passage.text for passage in new)
            added += new
            markup += [_markup(passage, alike[url].base) for passage in new]
    if added and opening:
        whole = _with_markup(first, "".join(markup))
        if len(whole.text) >= _KEPT * (len(first.text) + _size(added)) - _pager_size(first):
            return Joined(whole, sources, copies)
    return Joined(first, [first_url], [])  # each page is then read alone, and nothing is lost


def _repeats(passages: list[_Passage], opening: set[str]) -> bool:
    """Return whether a page has the first one's text again, as a page of comments does."""
    repeated = opening.intersection(passage.text for passage in passages)
    return sum(map(len, repeated)) >= _REPEATED * sum(map(len, opening))


def _size(passages: list[_Passage]) -> int:
    return sum(len(passage.text) for passage in passages)


def _pager_size(document: Document) -> int:
    return sum(len(block.text) for block in document.blocks if is_pager(block.text))


def _copy(document: Document) -> Document:
    """Return a copy whose tree may be changed."""
    copy = Document(document.url, document.body, document.headers)
    copy.use_rules(document.rules)
    return copy


def _passages(document: Document) -> Iterator[_Passage]:
    """Yield the main content in whole paragraphs, lists and tables, without the pager."""
    chosen = document.main_lines
    figures = [box for box in document.boxes if box.tag == "figure"] if chosen else []
    captions = {box.start for box in figures if chosen[0] <= box.start < box.end <= chosen[-1]}
    lines = (document.lines[index] for index in sorted({*chosen, *captions}))
    for box, group in groupby(lines, key=lambda line: _whole_box(line, document.headline_at)):
        if box is None:
            passages = [_Passage(line.text, line.box, is_whole=False) for line in group]
        else:
            passages = [_Passage("\n".join(line.text for line in group), box, is_whole=True)]
        yield from (each for each in passages if not _is_pager(each.text, each.box))


def _is_pager(text: str, box: Box) -> bool:
    return box.tag not in {"table", "pre"} and is_pager(text)


def _whole_box(line: Line, headline_at: int) -> Box | None:
    """Return the outermost paragraph, list or table around a line, but none that is the layout."""
    boxes = [box for box in line.box.lineage(12) if box.tag in _WHOLE]
    inner = [box for box in boxes if not box.start <= headline_at < box.end - 1]
    return inner[-1] if inner else None


def _unseen(passages: list[_Passage], seen: set[str]) -> list[_Passage]:
    """Drop what earlier pages had, such as a byline, a standfirst or a closing notice."""
    new = [index for index, passage in enumerate(passages) if passage.text not in seen]
    if not new:
        return []
    start = new[0]
    if start and passages[start - 1].box.tag in HEADINGS:
        start -= 1
    inner = passages[start : new[-1] + 1]
    return [each for each in inner if each.text not in seen or len(each.text) < _SENTENCE]


def _markup(passage: _Passage, base: str) -> str:
    node = passage.box.node
    if node is None or not passage.is_whole:
        tag = "pre" if passage.box.tag == "pre" else "p"
        return f"<{tag}>{escape(passage.text)}</{tag}>"
    for name in ("href", "src"):
        for element in node.css(f"[{name}]"):
            address = element.attributes[name] or ""
            if not address.startswith("#") and (url := normalise(address, base)):
                element.attrs[name] = url
    return node.html or ""


def _with_markup(first: Document, markup: str) -> Document:
    """Return the first page with more markup after its text, in place of its pager."""
    copy = _copy(first)
    marker = uuid4().hex
    last = list(_passages(copy))[-1]
    pagers = _pager_nodes(copy)
    holder = next(filter(None, (box.node for box in last.box.lineage(3))), copy.tree.body)
    assert holder
    if last.is_whole and holder is last.box.node:
        holder.insert_after(marker)
    else:
        holder.insert_child(marker)
    for node in pagers:
        node.decompose()
    html = (copy.tree.html or "").replace(marker, markup)
    headers = {name: text for name, text in first.headers.items() if name not in _DROPPED_HEADERS}
    headers["content-type"] = "text/html; charset=utf-8"
    whole = Document(first.url, html.encode(errors="replace"), headers)
    whole.use_rules(first.rules)
    whole.fetched_at = first.fetched_at
    whole.robots_txt = first.robots_txt
    return whole


def _pager_nodes(document: Document) -> list[LexborNode]:
    lines = (document.lines[index] for index in document.main_lines)
    alone = [line for line in lines if line.box.end - line.box.start == 1]
    pagers = [line.box for line in alone if line.box.tag in {"p", "div"} and is_pager(line.text)]
    return [box.node for box in pagers if box.node]
