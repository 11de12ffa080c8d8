"""The sources that a wiki article cites. Only markup is read, so any language will do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborNode

from kyas.documents import Document, Link
from kyas.documents.layout import tidy
from kyas.documents.limits import MAX_LINKS
from kyas.documents.web_archives import archived_original, is_archived, raw_capture_url
from kyas.utils.urls import host_of, is_pdf_url, normalise, site_of

MAX_TITLE = 200

_CONTENT = ("#mw-content-text", ".mw-parser-output")
_NOTES = '[id^="cite_note"], .references > li'
_BOXES = {"navbox", "sidebar", "metadata", "sistersitebox", "side-box", "printfooter", "noprint"}
# Wikimedia's own sites, and catalogues, which name a work and do not hold it.
_NO_SOURCES = re.compile(
    r"(?:wik(?:i(?:pedia|media|data|source|books|quote|news|voyage|versity)|tionary)|mediawiki"
    r"|(?:.*\.)?(?:toolforge|wmflabs|wmcloud)|worldcat|issn|viaf)\.org"
)


@dataclass(frozen=True)
class Reference:
    url: str
    title: str  # the link's text, which names the cited work
    archived: str | None = None


def references_of(document: Document) -> list[Reference]:
    found: dict[str, Reference] = {}
    for links in _citations(document):
        for reference in _resolved(links):
            known = found.setdefault(reference.url, reference)
            if reference.archived and not known.archived:
                found[reference.url] = reference
    return [*found.values()][:MAX_LINKS]


def articles_of(document: Document) -> list[Link]:
    """Return the links to other articles, with titles and no context."""
    found = {}
    for node in document.tree.css(_in_content("a[href]")):
        url = normalise(node.attributes["href"] or "", document.url) or ""
        title = unquote(url.partition("/wiki/")[2]).replace("_", " ")
        elsewhere = host_of(url) != host_of(document.url) or "?" in url
        in_a_namespace = re.search(r":\S", title)
        if title and not (elsewhere or in_a_namespace or _is_in_box(node)):
            found[url] = Link(url, tidy(title.replace("\0", ""))[:MAX_TITLE], in_main=True)
    return [*found.values()][:MAX_LINKS]


def _citations(document: Document) -> Iterator[dict[str, str]]:
    """Yield the outside links of each citation with their texts, footnotes first.

    Links in running text and in navigation are not citations."""
    tree = document.tree
    seen: set[int] = set()
    for item in [*tree.css(_NOTES), *tree.css(_in_content("li", ".citation"))]:
        if item.mem_id in seen or _is_in_box(item):
            continue
        works = item.css("cite, .citation")
        for part in [*works, item]:
            anchors = [a for a in part.css("a[href]") if a.mem_id not in seen]
            seen.update(node.mem_id for node in [part, *anchors])
            links: dict[str, str] = {}
            for anchor in anchors:
                url = normalise(anchor.attributes["href"] or "", document.url)
                if url and site_of(url) != site_of(document.url):
                    links.setdefault(url, tidy(anchor.text()).strip('"“”')[:MAX_TITLE])
            yield links


def _resolved(links: dict[str, str]) -> Iterator[Reference]:
    """Join each archive link and its original in one reference, titled by the first link."""
    live = [url for url in links if not (is_archived(url) or _NO_SOURCES.fullmatch(site_of(url)))]
    live = [url for url in live if site_of(url) != "doi.org"] or live
    pairs: dict[str, str | None] = {}
    for archived in filter(is_archived, links):
        if embedded := archived_original(archived):
            original = next(
                (url for url in live if _loose_key(url) == _loose_key(embedded)), embedded
            )
        else:
            original = live[0] if live else archived
        pairs[original] = None if original == archived else archived
    for url, copy in (dict.fromkeys(live) | pairs).items():
        if not _NO_SOURCES.fullmatch(site_of(url)):
            title = next(text for link, text in links.items() if link in {url, copy})
            whole = raw_capture_url(copy) if copy and is_pdf_url(url) else copy
            yield Reference(url, title, whole)


def _in_content(*selectors: str) -> str:
    return ", ".join(f"{root} {selector}" for root in _CONTENT for selector in selectors)


def _loose_key(url: str) -> tuple[str, str, str]:
    parts = urlsplit(url)
    return parts.netloc.removeprefix("www."), parts.path.rstrip("/"), parts.query


def _is_in_box(node: LexborNode | None) -> bool:
    while node is not None and node.tag != "body":
        if not _BOXES.isdisjoint((node.attributes.get("class") or "").split()):
            return True
        node = node.parent
    return False
