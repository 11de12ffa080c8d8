"""Drops the lines that stand inside an article without being part of it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from kyas.documents.blocks import cell_of
from kyas.documents.dates import DATE_FORMS
from kyas.documents.layout import Box, Layout, Line
from kyas.documents.sections import is_sentence

_OPENING_LINES = 4
_SECTION_DEPTH = 8
_BYLINE_WORDS = 12
_CREDIT = re.compile(r"(?i:(?:written |posted |published )?by:?) [A-Z]")
_LABELLED = re.compile(r"(?!posted|published|updated|last)[^\W\d][^\d:]*:", re.IGNORECASE)
_LINK_LABEL = re.compile(r"[^:]{3,25}:")
_SENTENCE = 100
_ONLY_LINKS = 0.95
_MIN_REPEAT = 40
_REVIEWS = re.compile(
    r"(?<![a-z])reviews\b|(?:product|customer)[-_]?review|yotpo|okendo|jdgm", re.IGNORECASE
)
# Beside a post or a product. A wrapper may be named so too, but it has sentences.
_CONTROLS = re.compile(
    r"user[-_]?(?:info|details|extras|title|banner)|message-user|post-?(?:profile|left)"
    r"|\b(?:likes?|votes?|voting|reactions?|actions?|controls|wishlist)\b",
    re.IGNORECASE,
)
_PROMPT = re.compile(
    r"(?:(?:read|see|show|view|learn|load) (?:more|less|all)|click to expand|advertisement"
    r"|table of contents|copy|copied|loading|by|\d+ likes?)?[\s.,:…!|·•・>»→]*",
    re.IGNORECASE,
)
_MIN_CARDS = 4
_LONG_LIST = 12
_MAX_CARD_LINES = 25
_MAX_CARD_TEXT = 500
_MIN_CARD_NAME = 8
_ALIKE_SHARE = 0.7
_LISTING_SHARE = 0.4  # of the content: cards that make less of it are teasers beside an article
_NO_CARDS = frozenset({"p", "tr", "ul", "ol"})


def trim(layout: Layout, chosen: list[int], is_listing: bool) -> list[int]:
    """Drop bylines, controls, repeats and, unless the page is a listing, links to other pages."""
    lines = layout.lines
    items = _listing_cards(layout, chosen)
    dropped = {index for index in chosen[:_OPENING_LINES] if _is_byline(lines[index])}
    dropped.update(_widget_lines(layout, chosen))
    if not is_listing:
        dropped.update(index for index in chosen if _points_elsewhere(lines, index))
    dropped.update(index for index in chosen if _is_prompt(lines[index]))
    dropped.difference_update(items)
    listed = {index for item in items.values() for index in item}
    dropped.update(_repeats(lines, [i for i in chosen if i not in dropped and i not in listed]))
    kept: list[int] = []
    for index in reversed(chosen):
        line = lines[index]
        is_label = line.level or line.bold or line.text.endswith(":")
        introduces_links = index + 1 in dropped and lines[index + 1].is_link and len(line.text) < 40
        bare = not kept or (introduces_links and 0 < lines[kept[-1]].level <= (line.level or 6))
        if index not in dropped and not (is_label and bare and (line.level or introduces_links)):
            kept.append(index)
    return kept[::-1]


def _widget_lines(layout: Layout, chosen: list[int]) -> Iterator[int]:
    """Yield the lines of customer reviews, forms, and a forum's profiles and counters."""
    lines = layout.lines
    usable = set(chosen)
    total = sum(len(lines[index].text) for index in chosen)
    for box in layout.boxes:
        longest = _widget_line_limit(box.tag, box.names)
        if longest and box.end > box.start:
            inside = usable.intersection(range(box.start, box.end))
            sizes = [len(lines[index].text) for index in inside]
            if (
                2 * sum(sizes) < total
                and max(sizes, default=0) < longest
                and not _is_text(box, lines)
            ):
                yield from inside


def _is_text(box: Box, lines: list[Line]) -> bool:
    """Return whether a box named like a row of buttons is a section, with a heading and text."""
    return (
        _widget_line_limit(box.tag, box.names) == _SENTENCE
        and lines[box.start].level > 0
        and any(is_sentence(line.text) for line in lines[box.start : box.end])
    )


@lru_cache(maxsize=8192)
def _widget_line_limit(tag: str, names: str) -> float:
    """Return the line length below which such a box is dropped, or 0 to keep it."""
    if tag == "form" or _REVIEWS.search(names):
        return float("inf")
    return _SENTENCE if _CONTROLS.search(names) else 0


def _is_prompt(line: Line) -> bool:
    return len(line.text) < 25 and bool(_PROMPT.fullmatch(line.text)) and not _is_code_or_cell(line)


def _is_code_or_cell(line: Line) -> bool:
    holder = line.box.holder
    return bool((holder and holder.tag == "pre") or cell_of(line))


def _repeats(lines: list[Line], chosen: list[int]) -> Iterator[int]:
    """Yield lines repeated under one heading, such as a mobile copy or a quoted post."""
    first: dict[tuple[str, str], int] = {}
    repeated: set[int] = set()
    heading = ""
    for index in chosen:
        line = lines[index]
        if line.level or (line.bold and " " in line.text):
            heading = line.text
        if first.setdefault((heading, line.text), index) != index and not _is_code_or_cell(line):
            repeated.add(index)
    for is_repeat, group in groupby(chosen, key=repeated.__contains__):
        run = list(group)
        # A step or an ingredient may well recur in another list.
        passage = [i for i in run if is_repeat and _has_its_whole_list(lines[i], run)]
        prose = (lines[i].text for i in passage if not lines[i].level and not lines[i].box.holder)
        if any(len(text) >= _MIN_REPEAT for text in prose):
            yield from passage[:-1] if lines[passage[-1]].level else passage


def _has_its_whole_list(line: Line, run: list[int]) -> bool:
    item = line.box.holder
    if item is None or item.tag != "li" or item.parent is None:
        return True
    return run[0] <= item.parent.start and item.parent.end <= run[-1] + 1


def _is_byline(line: Line) -> bool:
    text = line.text
    if text.count(" ") >= _BYLINE_WORDS or text.endswith(".") or _LABELLED.match(text):
        return False
    if _CREDIT.match(text):
        return True
    dated = any(form.search(text) for form in DATE_FORMS)
    cell = cell_of(line)
    return dated and not (cell and cell.end - cell.start == 1)


def _points_elsewhere(lines: list[Line], index: int) -> bool:
    line = lines[index]
    holder = line.box.holder
    if not line.is_link:
        # "Read also: <link>", in any language.
        label = _LINK_LABEL.match(line.text) if line.link_share > 0.5 and not holder else None
        return bool(label and label.end() + 3 >= len(line.text) * (1 - line.link_share))
    if line.box.tag == "p" and _is_linked_sentence(line):
        return False
    if not line.level and _is_in_a_section(line, lines):
        return False
    if line.level:
        return not any(
            len(after.text) > 60 and not after.is_link for after in lines[index + 1 : index + 3]
        )
    # A linked ingredient or table cell belongs with its neighbours.
    member = holder or cell_of(line)
    if member is None or member.parent is None or member.end - member.start > 2:
        return True
    if member.tag == "th" and member.parent.children > 2:  # links that sort a table
        return False
    group = lines[max(member.parent.start, index - 5) : min(member.parent.end, index + 6)]
    return 2 * sum(other.is_link for other in group) > len(group)


def _is_in_a_section(line: Line, lines: list[Line]) -> bool:
    """Return whether a paragraph lies in a manual's section, whose links are part of its text."""
    sections = (box for box in line.box.lineage(_SECTION_DEPTH) if box.tag == "section")
    section = next(sections, None)
    if line.box.tag != "p" or section is None or not lines[section.start].level:
        return False
    opening = lines[section.start + 1 : min(section.end, section.start + _OPENING_LINES)]
    return any(not each.is_link and is_sentence(each.text) for each in opening)


def _is_linked_sentence(line: Line) -> bool:
    """Return whether a line says something around its links: `See <a>…</a> and <a>…</a>.`"""
    return (
        line.link_share < _ONLY_LINKS
        and is_sentence(line.text)
        and not _LINK_LABEL.match(line.text)
    )


def _listing_cards(layout: Layout, chosen: list[int]) -> dict[int, list[int]]:
    """Map the line that names each card of a listing to all its lines.

    A card is a repeated box with a link and a few details. Other pages give an empty result.
    """
    lines = layout.lines
    usable = set(chosen)
    if sum(lines[index].is_link for index in chosen) < _MIN_CARDS:
        return {}
    alike: dict[tuple[Box | str | None, str], list[Box]] = defaultdict(list)
    for box in layout.boxes:
        if 1 < box.end - box.start <= _MAX_CARD_LINES and box.tag not in _NO_CARDS:
            alike[box.names.lstrip().partition(" ")[0] or box.parent, box.tag].append(box)
    items: dict[int, list[int]] = {}
    is_long = False
    for boxes in (boxes for boxes in alike.values() if len(boxes) >= _MIN_CARDS):
        contents = (sorted(usable.intersection(range(box.start, box.end))) for box in boxes)
        named = ((_card_name(lines, card), card) for card in contents)
        cards = {name: card for name, card in named if name is not None}
        if len(cards) >= max(_MIN_CARDS, _ALIKE_SHARE * len(boxes)):
            items |= cards
            is_long = is_long or len(cards) >= _LONG_LIST
    listed = sum(len(lines[i].text) for i in {i for card in items.values() for i in card})
    is_most = listed >= _LISTING_SHARE * sum(len(lines[i].text) for i in chosen)
    return items if is_long or is_most else {}


def _card_name(lines: list[Line], card: list[int]) -> int | None:
    links = [i for i in card if lines[i].is_link and len(lines[i].text) >= _MIN_CARD_NAME]
    details = sum(len(lines[i].text) for i in card if not lines[i].is_link)
    # A card may be one link from end to end.
    if details > _MAX_CARD_TEXT or not (details or any(lines[i].level for i in links)):
        return None
    return max(links, key=lambda i: (lines[i].level > 0, len(lines[i].text)), default=None)
