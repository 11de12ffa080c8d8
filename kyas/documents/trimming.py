"""Dropping what stands inside an article without being part of it."""

from __future__ import annotations

import re

from kyas.documents.blocks import cell_of
from kyas.documents.dates import DATE_FORMS
from kyas.documents.layout import Line

_OPENING_LINES = 4
_BYLINE_WORDS = 12
_CREDIT = re.compile(r"(?i:(?:written |posted |published )?by:?) [A-Z]")
_LABELLED = re.compile(r"(?!posted|published|updated|last)[^\W\d][^\d:]*:", re.IGNORECASE)
_POINTER = re.compile(r"[^:]{3,25}:")


def trim(lines: list[Line], chosen: list[int], is_listing: bool) -> list[int]:
    """Without date lines, bylines and, unless the page is a list of links, pointers elsewhere."""
    dropped = {index for index in chosen[:_OPENING_LINES] if _is_byline(lines[index])}
    if not is_listing:
        dropped.update(index for index in chosen if _points_elsewhere(lines, index))
    kept: list[int] = []
    for index in reversed(chosen):
        line = lines[index]
        is_label = line.level or line.bold or line.text.endswith(":")
        introduces_links = index + 1 in dropped and lines[index + 1].is_link and len(line.text) < 40
        bare = not kept or (introduces_links and 0 < lines[kept[-1]].level <= (line.level or 6))
        if index not in dropped and not (is_label and bare and (line.level or introduces_links)):
            kept.append(index)
    return kept[::-1]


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
        label = line.link_share > 0.5 and not holder and _POINTER.match(line.text)
        return bool(label and label.end() + 3 >= len(line.text) * (1 - line.link_share))
    if line.level:
        return not any(
            len(after.text) > 60 and not after.is_link for after in lines[index + 1 : index + 3]
        )
    # A linked ingredient or table cell belongs with its neighbours.
    member = holder or cell_of(line)
    if member is None or member.parent is None or member.end - member.start > 2:
        return True
    group = lines[max(member.parent.start, index - 5) : min(member.parent.end, index + 6)]
    return 2 * sum(other.is_link for other in group) > len(group)
