"""Finds an element's role in the page from its tag and attributes."""

import re
from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache

from kyas.documents.language import pattern_for


class Role(IntEnum):
    PLAIN = 0
    CONTENT = 1  # says that it holds the article
    BYLINE = 2
    BOILERPLATE = 3  # menus, sidebars, share buttons, related articles
    COMMENTS = 4
    HIDDEN = 5


_BY_TAG = {
    "main": Role.CONTENT,
    "article": Role.CONTENT,
    "time": Role.BYLINE,
    "dialog": Role.HIDDEN,
    "noscript": Role.HIDDEN,
    **dict.fromkeys(("nav", "aside", "footer", "button", "label", "figcaption"), Role.BOILERPLATE),
}
_BY_ARIA_ROLE = {
    "main": Role.CONTENT,
    **dict.fromkeys(("dialog", "alertdialog", "tooltip"), Role.HIDDEN),
    **dict.fromkeys(
        ("navigation", "banner", "complementary", "contentinfo", "search", "menu", "menubar"),
        Role.BOILERPLATE,
    ),
}
_BY_NAME = {
    Role.HIDDEN: r"^(?:sr-only|visually-?hidden|screen-reader-text)$|modal|popup|cookies?-"
    r"(?:banner|bar|notice|law|policy)|consent|gdpr|onetrust|drawer|offcanvas",
    Role.COMMENTS: r"comments?|commentlist|disqus|respond",
    Role.BOILERPLATE: r"nav|navbar|navigation|(?:sub|mega|main|top)?menu|sidebar\d?|side-bar|footer"
    r"|breadcrumbs?|share|sharing|sharedaddy|social|related|relatedposts|recommended|popular"
    r"|recommendations?|trending|newsletter|subscribe|signup|pagination|pager|ads?|advert\w*"
    r"|sponsored|promo|^toc$|toc-container|ez-toc|page-toc|table-of-contents"
    r"|tags|post-labels|(?<!code-)toolbar|linenos|masthead|topbar|copyright|skip"
    r"|(?:site|page|global|main)-header$|^header$|read-(?:more|also|next)|also-read"
    r"|editsection|navbox|catlinks|noprint"
    r"|(?:wp|tr|image|photo)-caption|^caption$|login|filters?|facets?"
    r"|^signature$|(?:message|post|user|forum)-signature"  # a person's, and not a function's
    r"|dropdown|btn|feedback",
    Role.BYLINE: r"byline|author|dateline|date|timestamp|posted|published|meta|postmeta|post-info",
    Role.CONTENT: r"^(?:entry|post|article|story|blog|main)-?(?:content|body|text)$"
    r"|^hentry$|^prose$",
}
_NAME_PATTERNS = [
    (role, re.compile(rf"(?<![a-z0-9])(?:{words})(?![a-z0-9])")) for role, words in _BY_NAME.items()
]
# Names that describe a state, a subject or a style, and not the element itself.
_IGNORED_NAME = re.compile(
    r"^(?:tag|category|is|js|text|bg|hljs|token|admonition)-|\b(?:has|no|with|without)-|[:\[]"
    r"|^date-(?:outer|posts)$|-open$"
)
_CONTROL = re.compile(r"read-more|btn|filter|facet|menu|dropdown|pagination|pager|toolbar|tags")
_CONTENT_CLASS = re.compile(pattern_for("content_classes"))
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|_+")
_FOLDED = re.compile(r"accordion|faq|tab-?pane|region")  # hidden only until it is clicked
_NOT_SHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


def role_of(tag: str, attributes: Mapping[str, str | None]) -> Role:
    role = _BY_TAG.get(tag, Role.PLAIN)
    if not attributes:
        return role
    if ("hidden" in attributes or "style" in attributes) and _is_unseen(attributes):
        return Role.HIDDEN if is_hidden(attributes) else role
    if aria := attributes.get("role"):
        role = max(role, _BY_ARIA_ROLE.get(aria, role))
    if names := attributes.get("class"):
        if _CONTENT_CLASS.search(names):
            return Role.PLAIN
        role = max(role, _role_of_names(names))
    # The id of a heading or a section is made from its words, and a long id from a title.
    name = attributes.get("id")
    if name and tag in ("div", "ul", "td") and name.count("-") < 3:
        role = max(role, _role_of_name(name))
    return role


def role_of_tag(tag: str, attributes: Mapping[str, str | None]) -> Role:
    """Return the role that the markup states outright, without guessing from a class or an id."""
    if is_hidden(attributes):
        return Role.HIDDEN
    return max(
        _BY_TAG.get(tag, Role.PLAIN), _BY_ARIA_ROLE.get(attributes.get("role") or "", Role.PLAIN)
    )


@lru_cache(maxsize=8192)
def is_named_as_control(names: str, identifier: str | None) -> bool:
    """Return whether the names give a role only by a word for something to click."""
    words = _WORD_BREAK.sub("-", f"{names} {identifier or ''}").lower()
    return _role_of_names(_CONTROL.sub("x", words)) <= Role.CONTENT


def is_credit(role: Role, attributes: Mapping[str, str | None]) -> bool:
    """Return whether an element may hold an author's name or a date."""
    if role is Role.BYLINE or "datetime" in attributes:
        return True
    if "itemprop" in attributes:
        return attributes["itemprop"] in ("author", "datePublished", "dateCreated")
    return attributes.get("rel") == "author" or "username" in (attributes.get("class") or "")


def is_hidden(attributes: Mapping[str, str | None]) -> bool:
    names = f"{attributes.get('role')} {attributes.get('class')}"
    return _is_unseen(attributes) and not _FOLDED.search(names)


def _is_unseen(attributes: Mapping[str, str | None]) -> bool:
    return "hidden" in attributes or bool(_NOT_SHOWN.search(attributes.get("style") or ""))


@lru_cache(maxsize=8192)
def _role_of_names(names: str) -> Role:
    return max(map(_role_of_name, names.split()), default=Role.PLAIN)


@lru_cache(maxsize=8192)
def _role_of_name(name: str) -> Role:
    name = _WORD_BREAK.sub("-", name).lower()
    if _IGNORED_NAME.search(name):
        return Role.PLAIN
    return next((role for role, pattern in _NAME_PATTERNS if pattern.search(name)), Role.PLAIN)
