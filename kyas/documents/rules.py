"""Applies a site config's `content` and `remove` selectors to a page."""

from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from kyas.documents.layout import Box, Layout

_MARK = "data-kyas-content"
# These hold lines themselves, and would break if their children were wrapped.
_OWN_BOXES = frozenset({"p", "pre", "ul", "ol", "dl", "table", "tr", "li"})


@dataclass(frozen=True)
class ContentRules:
    content: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.content or self.remove)

    def prepare(self, tree: LexborHTMLParser) -> None:
        """Take out what is to be removed, and mark the content for `lines`."""
        if self.remove:
            for node in reversed(tree.css(", ".join(self.remove))):  # inner ones first
                if node.tag not in {"html", "body"}:
                    node.decompose()
        for node in reversed(tree.css(", ".join(self.content))) if self.content else ():
            if node.tag in _OWN_BOXES:
                node.attrs[_MARK] = ""
            else:  # it may be inline, and so have no box
                node.inner_html = f"<div {_MARK}>{node.inner_html}</div>"

    def lines(self, layout: Layout) -> list[int]:
        """Return the indices of the lines in the marked content, which may be none."""
        marked = filter(_is_marked, layout.boxes) if self.content else ()
        return sorted({index for box in marked for index in range(box.start, box.end)})


def _is_marked(box: Box) -> bool:
    return box.node is not None and _MARK in box.node.attributes
