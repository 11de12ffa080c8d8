"""Groups lines into paragraphs, across columns and pages too."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from kyas.documents.pdf.lines import PrintedLine

MARKER = re.compile(r"(?:[•◦▪■●○‣∙*–-]|(?P<count>\(?(?:\d{1,3}|[a-z])[.)])) (?=\S)")
_SENTENCE_END = re.compile(r"[.!?:。！？][\"'”’)\]]*$")
_CONTENTS_LINE = re.compile(r"(?:(?:[.…·] ?){5}|\. \. )\s*[\divx]{1,5}(?:, \d+)*$")
_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN = re.compile(r"(\w+)[-‐]$")
_SOFT_HYPHEN = "\xad"


@dataclass(slots=True)
class PdfParagraph:
    first: PrintedLine
    length: int = 1  # in lines
    runs: list[tuple[int, str]] = field(default_factory=list)  # its text on each of its pages
    level: int = 0  # of a heading, from 1
    listed: bool = False  # in the outline

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.runs)


def read_paragraphs(lines: Sequence[PrintedLine], body: float) -> Iterator[PdfParagraph]:
    joiner = _Joiner(line.text for line in lines)
    for group in _groups([ln for ln in lines if not _CONTENTS_LINE.search(ln.text)], body):
        texts = [joiner.join(a.text, b.text) for a, b in pairwise(group)] + [group[-1].text]
        by_page = groupby(zip(group, texts, strict=True), key=lambda pair: pair[0].page)
        runs = [
            (page, "".join(t for _, t in run).replace(_SOFT_HYPHEN, "")) for page, run in by_page
        ]
        yield PdfParagraph(group[0], len(group), runs)


def _groups(lines: Sequence[PrintedLine], body: float) -> list[list[PrintedLine]]:
    """Group lines into paragraphs, rejoining those that footnotes interrupt."""
    spacing = _line_spacing(lines)
    groups: list[list[PrintedLine]] = []
    interrupted: list[PrintedLine] | None = None
    for line in lines:
        if groups and _continues(groups[-1], line, spacing):
            groups[-1].append(line)
        elif (
            interrupted
            and _starts_column(groups[-1][-1], line)
            and _continues(interrupted, line, spacing)
        ):
            interrupted.append(line)
            at = next(n for n in reversed(range(len(groups))) if groups[n] is interrupted)
            groups.append(groups.pop(at))
        else:
            groups.append([line])
        if line.size > 0.92 * body:
            interrupted = groups[-1]
    return groups


def _line_spacing(lines: Sequence[PrintedLine]) -> float:
    """Return the usual distance between lines, in ems."""
    steps = Counter(
        round((b.y - a.y) / b.size, 1)
        for a, b in pairwise(lines)
        if a.size == b.size and b.y > a.y and b.text[0].islower()
    )
    return max(1.15, max(steps, key=steps.__getitem__, default=1.3))


def _starts_column(last: PrintedLine, line: PrintedLine) -> bool:
    return line.page != last.page or line.y < last.y


def _continues(group: list[PrintedLine], line: PrintedLine, spacing: float) -> bool:
    last = group[-1]
    if last.cells or line.cells or abs(last.size - line.size) > 0.11 * last.size:
        return False
    new_column = _starts_column(last, line)
    ended = bool(_SENTENCE_END.search(last.text))
    if not new_column and line.y - last.y > (spacing + 0.25) * line.size:
        return False
    word = line.text.partition(" ")[0][:20]
    is_short = last.room > (0.6 * len(word) + 1) * line.size  # the next word would have fitted
    if MARKER.match(line.text) and (ended or is_short or MARKER.match(group[0].text)):
        return False
    if word[0].islower() and not ended and last.room < last.right - last.left:
        return True
    if last.bold or line.bold:  # the lines of a heading are short, and belong together
        return last.bold and line.bold and not (ended or new_column or word[-1] == ".")
    indented = line.left > last.left + 0.8 * line.size and not MARKER.match(last.text)
    return not (is_short or (ended and (new_column or indented or bool(line.lead))))


class _Joiner:
    """Joins lines. A hyphen stays if the document spells the word so, or the word is doubled."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._words = Counter(word for line in lines for word in _WORD.findall(line.casefold()))

    def join(self, before: str, after: str) -> str:
        """Return `before` with the ending that it needs in front of `after`."""
        if before.endswith(_SOFT_HYPHEN):
            return before[:-1]
        start = _BROKEN.search(before[-50:])
        end = _WORD.match(after)
        if not (start and end):
            return before if _is_wide(before[-1]) and _is_wide(after[0]) else f"{before} "
        return before if self._has_hyphen(start[1], end[0]) else before[:-1]

    def _has_hyphen(self, start: str, end: str) -> bool:
        changes_case = end[0].isupper() != start[-1].isupper()
        start, end = start.casefold(), end.casefold()
        apart = self._words[f"{start}-{end}"]
        whole = self._words[start + end]
        if apart != whole:
            return apart > whole
        doubled = min(len(start), len(end)) > 3 and (start.endswith(end) or end.startswith(start))
        return doubled or changes_case or start == end or not (start[-1] + end[0]).isalpha()


def _is_wide(character: str) -> bool:
    """Return whether a character belongs to a script without spaces."""
    return unicodedata.east_asian_width(character) in "WF" and not "가" <= character <= "힣"
