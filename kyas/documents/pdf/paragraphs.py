"""Groups lines into paragraphs, across columns and pages too."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from kyas.documents.pdf.lines import PrintedLine
from kyas.documents.pdf.spelling import Spelling

MARKER = re.compile(r"(?:[•◦▪■●○‣∙*–-]|(?P<count>\(?(?:\d{1,3}|[a-z])[.)])) (?=\S)")
CAPTION = re.compile(
    r"[^\W\da-z]\w+\.? \d{1,3}(?:[.-]\d+)*[.:]? +[^\W\da-z]"
)  # "Figure 3. A dancer"
_SENTENCE_END = re.compile(r"[.!?:。！？][\"'”’)\]]*$")
_CONTENTS_LINE = re.compile(r"(?:(?:[.…·] ?){5}|\. \. )\s*[\divx]{1,5}(?:, \d+)*$")
_HYPHENATED = re.compile(r"[^\W\d][-‐\xad]")
_RULE = re.compile(r"[._–—-]{10,}")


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
    spelling = Spelling([line.text for line in lines])
    printed = [line for line in lines if not _CONTENTS_LINE.search(line.text)]
    for group in _groups([line for line in printed if not _RULE.fullmatch(line.text)], body):
        texts = [spelling.join(a.text, b.text) for a, b in pairwise(group)] + [group[-1].text]
        by_page = groupby(zip(group, texts, strict=True), key=lambda pair: pair[0].page)
        runs = [
            (page, spelling.without_soft_hyphens("".join(text for _, text in run)))
            for page, run in by_page
        ]
        yield PdfParagraph(group[0], len(group), runs)


def _groups(lines: Sequence[PrintedLine], body: float) -> list[list[PrintedLine]]:
    """Group lines into paragraphs, rejoining those that notes, figures or tables interrupt."""
    spacing = _line_spacing(lines)
    groups: list[list[PrintedLine]] = []
    unfinished: list[PrintedLine] | None = None
    for line in lines:
        last = groups[-1] if groups else None
        continues = last is not None and _continues(last, line, spacing)
        is_inside = last is not None and continues and not _starts_column(last[-1], line)
        if last and not is_inside:
            unfinished = _unfinished(unfinished, last, body)
        if (
            last
            and unfinished
            and unfinished is not last
            and not is_inside
            and _resumes(unfinished[-1], last[-1], line)
        ):
            unfinished.append(line)
            at = next(n for n in reversed(range(len(groups))) if groups[n] is unfinished)
            groups.append(groups.pop(at))
        elif continues:
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def _unfinished(
    earlier: list[PrintedLine] | None, latest: list[PrintedLine], body: float
) -> list[PrintedLine] | None:
    """Return the paragraph that stops in the middle of a sentence, once `latest` has been read."""
    line = latest[-1]
    if line.size < 0.92 * body or line.cells or CAPTION.match(latest[0].text):
        return earlier
    if line.size >= 1.15 * body:
        return None
    is_text = len(latest) > 2 and latest[-2].room < 3 * line.size
    if earlier and earlier is not latest and not is_text and line.page <= earlier[-1].page + 1:
        return earlier
    is_open = _is_full(line) and not line.bold and not _SENTENCE_END.search(line.text)
    return latest if is_open else None


def _is_full(line: PrintedLine) -> bool:
    width = line.right - line.left
    return width > 10 * line.size and line.room < width / 4


def _resumes(stopped: PrintedLine, previous: PrintedLine, line: PrintedLine) -> bool:
    """Return whether a line takes up a sentence again, after what came between."""
    if line.cells or line.bold or line.size != stopped.size or line.page > stopped.page + 2:
        return False
    if MARKER.match(line.text) or CAPTION.match(line.text):
        return False
    is_text = _is_full(line) or _SENTENCE_END.search(line.text)
    follows_notes = previous.size < 0.92 * line.size and _starts_column(previous, line)
    return bool(is_text) and (line.text[0].islower() or follows_notes)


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
    # An initial or a formula pushes the next line down.
    runs_on = line.text[0].islower() and not ended and _is_full(last)
    step = max(spacing + 0.25, 3 if runs_on and not line.bold else 0)
    if not new_column and line.y - last.y > step * line.size:
        return False
    if new_column and CAPTION.match(line.text):
        return False
    if _HYPHENATED.fullmatch(last.text[-2:]) and not MARKER.match(line.text):
        return True
    word = line.text.partition(" ")[0][:20]
    is_short = last.room > (0.6 * len(word) + 1) * line.size  # the next word would have fitted
    if MARKER.match(line.text) and (ended or is_short or MARKER.match(group[0].text)):
        return False
    if word[0].islower() and not (ended and is_short) and last.room < last.right - last.left:
        return True
    if last.bold or line.bold:  # the lines of a heading are short, and belong together
        return last.bold and line.bold and not (ended or new_column or word[-1] == ".")
    indented = line.left > last.left + 0.8 * line.size and not MARKER.match(last.text)
    return not (is_short or (ended and (new_column or indented or bool(line.lead))))
