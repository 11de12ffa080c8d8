"""Tells a shell, whose content comes from its scripts, from a page that is merely short."""

import re

from selectolax.lexbor import LexborNode

from kyas.documents.document import Document
from kyas.documents.layout import tidy
from kyas.utils.urls import is_route

UNRENDERED = "unrendered"  # the problem counted for a shell when there is no browser
NEEDS_BROWSER = "its content comes from scripts, and there was no Chromium to run them"

_THIN_TEXT = 400  # characters of main text
FULL_TEXT = 1500
MIN_GAIN = 100  # characters that rendering must add to be worth its cost
SHADOW = b"attachShadow"  # the call by which a script makes a shadow root

_SCRIPT_TAG = re.compile(rb"<script", re.IGNORECASE)
_RUNNABLE = re.compile(r"|module|.*(java|ecma)script.*", re.IGNORECASE)
_MOUNTS = (
    "#root, #app, #__next, #__nuxt, #___gatsby, #q-app, #svelte, #react-root, #app-root, "
    "app-root, [ng-app], [ng-view], [ui-view], [data-reactroot], [data-page], router-view"
)
_CONTENT_AREAS = "main, article, [role=main], #main, #content"
_NOT_TEXT = "img, svg, video, audio, iframe, embed, object, canvas, input, textarea"
_PLACEHOLDER = re.compile(r"|.{0,40}(\.\.\.|…)|(loading|please wait)\b.{0,20}", re.IGNORECASE)
_UNFILLED = re.compile(r"\{\{\s*[\w$.]+[^{}]*\}\}")
_WRITES = re.compile(r"innerHTML|innerText|textContent|insertAdjacent|append|\.(html|load|text)\(")
_NAMED_ID = re.compile(r"""(?:getElementById\(\s*["'`]|["'`]#)([A-Za-z][\w-]*)["'`]""")


def may_be_shell(body: bytes) -> bool:
    """Return whether a body has a script, without parsing it."""
    return _SCRIPT_TAG.search(body) is not None


def is_shell(document: Document) -> bool:
    """Return whether a page has little text and also a place that its scripts will fill."""
    if len(document.text) >= _THIN_TEXT or not has_scripts(document):
        return False
    tree = document.tree
    shown = document.visible_text
    if _is_placeholder(shown) and not tree.css_first(_NOT_TEXT):
        return True
    return (
        any(_is_placeholder(_text_of(node)) for node in tree.css(_MOUNTS))
        or any(map(_is_empty, [*tree.css(_CONTENT_AREAS), *_written_to(document)]))
        or (_asks_for_scripts(document) and len(document.text) < _THIN_TEXT / 2)
        or any(_UNFILLED.fullmatch(line) for line in shown.split("\n"))
    )


def may_hide_text(document: Document) -> bool:
    """Return whether a page that is no shell may still get text from a route or a shadow root."""
    if is_route(document.url):
        own = document.url.partition("#")[0] + "#"
        if any(link.url.startswith(own) for link in document.links):
            return has_scripts(document)
    if SHADOW in document.body:
        return has_scripts(document)
    if len(document.text) >= _THIN_TEXT or not has_scripts(document):
        return False
    custom = (node for node in document.tree.css("body *") if "-" in (node.tag or ""))
    return any(map(_is_empty, custom))


def has_scripts(document: Document) -> bool:
    return document.media == "html" and any(
        _RUNNABLE.fullmatch((node.attributes.get("type") or "").strip())
        for node in document.tree.tags("script")
    )


def rendering_gain(sent: Document, rendered: Document) -> int:
    """Count the characters that rendering added to a page's text and links."""
    lines = {*rendered.visible_text.split("\n")} - {*sent.visible_text.split("\n")}
    links = {link.url for link in rendered.links} - {link.url for link in sent.links}
    return sum(len(new) for new in (*lines, *links) if not _is_placeholder(new))


def _is_placeholder(text: str) -> bool:
    return _PLACEHOLDER.fullmatch(text) is not None


def _is_empty(node: LexborNode) -> bool:
    return _is_placeholder(_text_of(node)) and not node.css_first(_NOT_TEXT)


def _text_of(node: LexborNode) -> str:
    text = node.text()
    for unseen in node.css("script, style, noscript"):
        text = text.replace(unseen.text(), "", 1)
    return tidy(text)


def _written_to(document: Document) -> list[LexborNode]:
    """Return the blocks that an inline script names, if it also writes into the page."""
    scripts = (node.text() for node in document.tree.tags("script"))
    names = {name for text in scripts if _WRITES.search(text) for name in _NAMED_ID.findall(text)}
    blocks = document.tree.css(":is(div, section, ul, ol, table, tbody)[id]") if names else []
    return [node for node in blocks if node.id in names]


def _asks_for_scripts(document: Document) -> bool:
    return any("javascript" in node.text().lower() for node in document.tree.tags("noscript"))
