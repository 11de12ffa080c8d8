"""Writes a table. Markdown has no merged cells, so empty ones keep the columns aligned."""

from collections.abc import Mapping, Sequence

from kyas.documents.layout import Box

_MAX_COLSPAN = 30


def write_table(rows: Sequence[Sequence[Box]], texts: Mapping[Box | None, str]) -> str:
    grid = []
    taken_until: dict[int, int] = {}  # for each column, the row at which it is free again
    for number, cells in enumerate(rows):
        row: list[str] = []
        for cell in cells:
            while taken_until.get(len(row), 0) > number:
                row.append("")
            width = min(number_in(cell, "colspan", 1), _MAX_COLSPAN) or 1
            for column in range(len(row), len(row) + width):
                taken_until[column] = number + number_in(cell, "rowspan", 1)
            row += [texts.get(cell, "").replace("|", "\\|"), *[""] * (width - 1)]
        grid.append(row)
    columns = max(map(len, grid))
    head = grid.pop(0) if _is_header(rows[0], texts) else []
    head += [""] * (columns - len(head))
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * columns, *grid))


def number_in(box: Box, attribute: str, default: int) -> int:
    value = ((box.node.attributes.get(attribute) if box.node else None) or "").strip()
    return int(value) if value.isdecimal() and len(value) < 9 else default


def _is_header(cells: Sequence[Box], texts: Mapping[Box | None, str]) -> bool:
    row = cells[0].node.parent if cells[0].node else None
    if row and row.parent and row.parent.tag == "thead":
        return True
    filled = (cell for cell in cells if texts.get(cell))
    return all(cell.tag == "th" or texts[cell].startswith("**") for cell in filled)
