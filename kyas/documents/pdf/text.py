"""Reads the lines of a page's text layer."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from kyas.documents.pdf.gutters import Run, cut_at_gutters
from kyas.documents.pdf.letters import Letters
from kyas.documents.pdf.lines import PrintedLine

# PDFium puts a mark of its own in place of a hyphen and the line break after it.
_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
_WORD = re.compile(r"\S+")
_NOTE_MARK = re.compile(
    r"(?=\d)(?<=[^\W\d]{3}|[^\W\d]{2}[.,;”)])\d\d?(?:\d(?!\S)|(?=[.,;]?(?!\S)))"
)
_NOTE_NUMBER = re.compile(r"\d{1,3}(?=[^\W\d])")
_LETTERS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_LETTERS |= dict.fromkeys((*range(9), *range(14, 28), *range(0xD800, 0xE000)), "")
_LETTERS |= {0x02: "-", 0xFFFE: "-", 0x7F: "•", 0xF0A7: "•", 0xF0B7: "•"}
# TeX draws an accent before its letter. Before a consonant, an acute may be an apostrophe.
_LOOSE_ACCENT = re.compile(r"(?<=[^\W\d])(?:[´¨](?=[aeiouı])|[¸ˇ˜](?=[a-z])).")
_GAP = 1.5  # ems: a wider space lies between columns or cells
_DISPLAY_SIZE = 18  # points
_MIN_SLANTED = 300  # characters: less is a stamp, even if the page has nothing else


def read_lines(page: Any, number: int) -> list[PrintedLine]:
    """Return a page's lines, except those at another angle than most, such as a watermark."""
    textpage = page.get_textpage()
    try:
        letters = Letters(textpage.raw)
        runs = cut_at_gutters(letters, _upright(list(_runs(letters))))
        lines = [_line(letters, run, number) for run in runs]
    finally:
        textpage.close()
    return [line for line in lines if line.text]


def _runs(letters: Letters) -> Iterator[Run]:
    for match in _LINE.finditer(letters.text):
        start = match.start()
        run = Run(start, start + len(match[0].rstrip()), letters.angle(start))
        boxes = sorted(letters.boxes(run.start, run.end))
        gap = max((after[0] - before[1] for before, after in pairwise(boxes)), default=0)
        is_uneven = len(boxes) > 1 and max(height for _, _, height in boxes) > 0.65 * _DISPLAY_SIZE
        is_mixed = is_uneven or letters.angle(run.end - 1) != run.angle
        for part in _cut_by_type(letters, run) if is_mixed else [run]:
            if len(boxes) > 1 and (part.angle or gap > _GAP * letters.size(part.start)):
                yield from _cut_at_gaps(letters, part)
            else:
                yield part


def _cut_by_type(letters: Letters, run: Run) -> Iterator[Run]:
    """Separate a watermark or an initial from the line that PDFium has joined it to."""
    indices = (index for index in range(run.start, run.end) if not letters.text[index].isspace())
    sizes = {index: letters.size(index) for index in indices}
    large = max(_DISPLAY_SIZE, 1.8 * min(sizes.values()))
    for (angle, _), group in groupby(sizes, lambda n: (letters.angle(n), sizes[n] >= large)):
        found = list(group)
        yield Run(found[0], found[-1] + 1, angle)


def _cut_at_gaps(letters: Letters, run: Run) -> Iterator[Run]:
    """Split a line at wide gaps, because PDFium joins a whole row across columns and cells."""
    start = run.start
    for word, following in pairwise(_WORD.finditer(letters.text, run.start, run.end)):
        last, first = word.end() - 1, following.start()
        gap = letters.position(first, run.angle)[0] - letters.position(last, run.angle)[0]
        if not 0 < gap < (_GAP + 0.5) * letters.size(first):
            yield Run(start, word.end(), run.angle)
            start = first
    yield run._replace(start=start)


def _upright(runs: list[Run]) -> list[Run]:
    amounts: Counter[int] = Counter()
    for run in runs:
        amounts[run.angle] += run.end - run.start
    level = (a for a in amounts if min(a % 90, -a % 90) <= 3 or amounts[a] > _MIN_SLANTED)
    upright = max(level, key=amounts.__getitem__, default=0)
    return [run for run in runs if abs(run.angle - upright) <= 3]


def _line(letters: Letters, run: Run, page: int) -> PrintedLine:
    start, end, angle = run
    middle = (start + end) // 2
    while letters.text[middle].isspace():
        middle += 1
    # The median of three sizes is not a footnote mark's.
    size, usual = sorted((letters.size(index), index) for index in (start, middle, end - 1))[1]
    y = letters.position(usual, angle)[1]
    opens_bold = letters.is_bold(start)
    bold = opens_bold and letters.is_bold(middle) and letters.is_bold(end - 1)

    def is_raised(mark: re.Match[str]) -> bool:
        index = start + mark.start()
        return letters.size(index) < 0.85 * size and letters.position(index, angle)[1] < y

    text = _NOTE_MARK.sub(lambda mark: "" if is_raised(mark) else mark[0], letters.text[start:end])
    number = _NOTE_NUMBER.match(text)
    if number and is_raised(number):
        text = f"{number[0]} {text[number.end() :]}"
    return PrintedLine(
        _tidy(text),
        page,
        left=letters.position(start, angle)[0],
        right=letters.right(end - 1, angle),
        y=y,
        size=size,
        bold=bold,
        lead=_lead(letters, run) if opens_bold and not bold else "",
        pale=size >= _DISPLAY_SIZE and letters.is_pale(usual),
    )


def _lead(letters: Letters, run: Run) -> str:
    words = _WORD.finditer(letters.text, run.start, run.end)
    plain = next((word.start() for word in words if not letters.is_bold(word.start())), run.start)
    return _tidy(letters.text[run.start : plain])


def _tidy(text: str) -> str:
    return " ".join(_LOOSE_ACCENT.sub(_accented, text.translate(_LETTERS)).split())


def _accented(pair: re.Match[str]) -> str:
    accent = unicodedata.normalize("NFKD", pair[0][0]).strip().replace("ˇ", "\u030c")
    letter = unicodedata.normalize("NFC", pair[0][1].replace("ı", "i") + accent)
    return letter if len(letter) == 1 else pair[0]
