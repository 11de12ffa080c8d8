"""Tells a page that only says "not found" from one that is about such errors."""

import re
from functools import cache

from kyas.documents.document import Document
from kyas.documents.language import pattern_for
from kyas.documents.pagination import is_list

NOT_FOUND = "the page says that it was not found"

_BARE = 120  # characters of prose, which explain nothing
_SHORT = 300
_NOTICE = 700
_OPENING = 2  # blocks
_ERROR_IN_URL = re.compile(r"[/_-](?:404|not[-_]?found)\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"\s[-–—|·»]\s|[:|!.,，。]")


def says_not_found(document: Document) -> bool:
    """Return whether a page is a site's notice that it has no page at this address."""
    if document.media != "html":
        return False
    is_titled = _is_notice(document.title)
    if not is_titled and len(document.text) > _NOTICE:
        return False
    prose = [block for block in document.blocks if block.link_share < 0.5]
    size = sum(len(block.text) for block in prose)
    opening = " ".join(block.text for block in prose[:_OPENING])[:_NOTICE]
    if any(block.kind == "code" for block in prose) or _words("explains_error").search(opening):
        return False
    apologises = _words("not_found_sentence").search(opening) is not None
    if size and not apologises and _ERROR_IN_URL.search(document.url):  # a manual's entry for it
        return False
    if is_titled:
        # A notice may go on to suggest other pages.
        return size <= _BARE or (apologises and (size <= _NOTICE or is_list(document)))
    if apologises and size <= _SHORT and _has_no_subject(document):
        return True
    said = [block.text for block in prose[:1]]
    return size <= _BARE and any(map(_is_notice, [*said, document.stated_title]))


def _is_notice(title: str) -> bool:
    """Return whether a title is "404" or "Page not found", perhaps beside the site's name."""
    if not _words("not_found").search(title) and "404" not in title:
        return False
    pieces = [piece for piece in _SEPARATOR.split(title) if re.search(r"\w", piece)]
    others = [piece for piece in pieces if re.search(r"\w", _notice_words().sub("", piece))]
    said = " ".join(piece for piece in pieces if piece not in others)
    return len(others) <= 1 and ("404" in said or bool(_words("not_found").search(said)))


def _has_no_subject(document: Document) -> bool:
    """Return whether the title is no more than a site's name or an exclamation."""
    title = document.title
    return len(title.split()) <= 3 or bool(_words("not_found_sentence").search(title))


@cache
def _words(key: str) -> re.Pattern[str]:
    return re.compile(pattern_for(key), re.IGNORECASE)


@cache
def _notice_words() -> re.Pattern[str]:
    phrases = f"{pattern_for('not_found_sentence')}|{pattern_for('not_found')}"
    return re.compile(rf"{phrases}|\b(?:404|{pattern_for('beside_not_found')})\b", re.IGNORECASE)
