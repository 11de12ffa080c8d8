"""Groups lines into paragraphs, across columns and pages too."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from kyas.documents.pdf.hyphens import Joiner
from kyas.documents.pdf.lines import PrintedLine

MARKER = re.compile(r"(?:[•◦▪■●○‣∙*–-]|(?P<count>\(?(?:\d{1,3}|[a-z])[.)])) (?=\S)")
_SENTENCE_END = re.compile(r"[.!?:。！？][\"'”’)\]]*$")
_CONTENTS_LINE = re.compile(r"(?:(?:[.…·] ?){5}|\. \. )\s*[\divx]{1,5}(?:, \d+)*$")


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
    joiner = Joiner(line.text for line in lines)
    for group in _groups([ln for ln in lines if not _CONTENTS_LINE.search(ln.text)], body):
        texts = [joiner.join(a.text, b.text) for a, b in pairwise(group)] + [group[-1].text]
        by_page = groupby(zip(group, texts, strict=True), key=lambda pair: pair[0].page)
        runs = [(page, "".join(t for _, t in run).replace("\xad", "")) for page, run in by_page]
        yield PdfParagraph(group[0], len(group), runs)


def _groups(lines: Sequence[PrintedLine], body: float) -> list[list[PrintedLine]]:
    """A paragraph is taken up again after the footnotes that cut it off."""
    leading = _leading(lines)
    groups: list[list[PrintedLine]] = []
    interrupted: list[PrintedLine] | None = None
    for line in lines:
        if groups and _continues(groups[-1], line, leading):
            groups[-1].append(line)
        elif (
            interrupted and _turns(groups[-1][-1], line) and _continues(interrupted, line, leading)
        ):
            interrupted.append(line)
            at = next(n for n in reversed(range(len(groups))) if groups[n] is interrupted)
            groups.append(groups.pop(at))
        else:
            groups.append([line])
        if line.size > 0.92 * body:
            interrupted = groups[-1]
    return groups


def _leading(lines: Sequence[PrintedLine]) -> float:
    """The usual distance between lines, in ems."""
    steps = Counter(
        round((b.y - a.y) / b.size, 1)
        for a, b in pairwise(lines)
        if a.size == b.size and b.y > a.y and b.text[0].islower()
    )
    return max(1.15, max(steps, key=steps.__getitem__, default=1.3))


def _turns(last: PrintedLine, line: PrintedLine) -> bool:
    return line.page != last.page or line.y < last.y


def _continues(group: list[PrintedLine], line: PrintedLine, leading: float) -> bool:
    last = group[-1]
    if last.cells or line.cells or abs(last.size - line.size) > 0.11 * last.size:
        return False
    turns, ended = _turns(last, line), bool(_SENTENCE_END.search(last.text))
    if not turns and line.y - last.y > (leading + 0.25) * line.size:
        return False
    word = line.text.partition(" ")[0][:20]
    is_short = last.room > (0.6 * len(word) + 1) * line.size  # the next word would have fitted
    if MARKER.match(line.text) and (ended or is_short or MARKER.match(group[0].text)):
        return False
    if word[0].islower() and not ended and last.room < last.right - last.left:
        return True
    if last.bold or line.bold:  # the lines of a heading are short, and belong together
        return last.bold and line.bold and not (ended or turns or word[-1] == ".")
    indented = line.left > last.left + 0.8 * line.size and not MARKER.match(last.text)
    return not (is_short or (ended and (turns or indented or bool(line.lead))))
