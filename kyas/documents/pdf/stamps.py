"""Removes watermarks, and the notices that a repository or publisher stamps on every page."""

from collections import defaultdict

from kyas.documents.pdf.lines import PrintedLine, rows_of

_MIN_PAGES = 3
_MIN_SHARE = 0.8  # of the pages, as a cover or a plate has no stamp
_MAX_ROWS = 12  # of a notice
_LARGE = 2  # times the size of the text


def strip_stamps(pages: list[list[PrintedLine]], body: float) -> list[list[PrintedLine]]:
    copies = defaultdict(list)
    for page in pages:
        for line in page:
            copies[line.text, round(line.left / 6), round(line.y / 6)].append(line)
    repeated: set[int] = set()
    marks: set[int] = set()
    for lines in copies.values():
        if _is_on_every_page(lines, len(pages)):
            repeated.update(map(id, lines))
            # A label that every page has, such as "Ingredients", is printed over nothing.
            covering = sum(bool(_covered(line, pages[line.page - 1])) for line in lines)
            if lines[0].pale or covering > len(lines) / 4:
                marks.update(map(id, lines))
        elif lines[0].size >= _LARGE * body and any(
            _is_watermark(line, pages[line.page - 1]) for line in lines
        ):
            marks.update(map(id, lines))
    unmarked = ([line for line in page if id(line) not in marks] for page in pages)
    stripped = [_without_notices(page, repeated, body) for page in unmarked]
    return stripped if any(stripped) else pages  # copies of one page, such as tickets


def _is_on_every_page(lines: list[PrintedLine], pages: int) -> bool:
    numbers = {line.page for line in lines}
    if len(numbers) < (2 if pages == 2 else _MIN_PAGES):
        return False
    sides = len({number % 2 for number in numbers})  # left and right pages may differ
    return len(numbers) >= _MIN_SHARE * pages * sides / 2


def _is_watermark(line: PrintedLine, page: list[PrintedLine]) -> bool:
    """Return whether large type lies over the text, or is pale and heads nothing."""
    if len(line.text) < 3:  # an initial
        return False
    covered = [other for other in _covered(line, page) if other.size <= line.size / _LARGE]
    return len(covered) > 1 or (line.pale and (bool(covered) or _is_adrift(line, page)))


def _is_adrift(line: PrintedLine, page: list[PrintedLine]) -> bool:
    """Return whether a line is below a page's text, where no title would stand."""
    small = [other for other in page if other.size <= line.size / _LARGE]
    above = sum(other.y < line.y for other in small)
    return above >= 3 and not any(0 < other.y - line.y < 2 * line.size for other in small)


def _covered(line: PrintedLine, page: list[PrintedLine]) -> list[PrintedLine]:
    """Return the other lines that a line is printed over."""
    return [
        other
        for other in page
        if line.y - 0.7 * line.size < other.y - 0.35 * other.size < line.y
        and min(line.right, other.right) - max(line.left, other.left) > 2 * other.size
        and other.text != line.text
        and other.size <= 1.3 * line.size
    ]


def _without_notices(page: list[PrintedLine], repeated: set[int], body: float) -> list[PrintedLine]:
    """Remove the repeated rows at the top and at the foot."""
    rows = rows_of(page)
    del rows[: _notice_length(rows, repeated, body)]
    del rows[len(rows) - _notice_length(rows[::-1], repeated, body) :]
    return [line for row in rows for line in row]


def _notice_length(rows: list[list[PrintedLine]], repeated: set[int], body: float) -> int:
    """Return how many of the first rows are a notice. The page's number may stand among them."""
    length = 0
    for number, row in enumerate(rows, 1):
        words = [line for line in row if not line.text.isdecimal()]
        is_own = any(id(line) not in repeated or line.size > 1.25 * body for line in words)
        if is_own or len(words) > 2:  # more is the head of a table
            break
        if words:
            length = number
    return length if length <= _MAX_ROWS else 0
