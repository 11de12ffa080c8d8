"""Finds the address behind a cell's label."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from kyas.documents.spreadsheets.markup import Formula, Place, column_number

_OPERAND = re.compile(r'"((?:[^"]|"")*)"|(\$?)([A-Z]{1,3})(\$?)(\d+)')
_TERM = r'\s*(?:"(?:[^"]|"")*+"|\$?[A-Z]{1,3}\$?\d+)\s*'
_TEXT = rf"{_TERM}(?:&{_TERM})*"
_CALL = re.compile(rf"\s*(?i:HYPERLINK)\(({_TEXT})(?:,({_TEXT})\)\s*\Z|(,)|\)\s*\Z)")
_ADDRESSES = {
    "url": re.compile(r"((?:https?://|www\.).+)", re.IGNORECASE),
    "email": re.compile(r"mailto:([^?]+)", re.IGNORECASE),
    "phone": re.compile(r"tel:([^;]+)", re.IGNORECASE),
}
LINKED_TYPES = frozenset(_ADDRESSES)


class Hyperlink(NamedTuple):
    address: str
    label: str | None  # None if only a spreadsheet can calculate it


def address_for(value_type: str, link: str) -> str | None:
    """Return the URL, e-mail address or telephone that a link holds, if it is of that type."""
    found = _ADDRESSES[value_type].match(link.strip())
    if found is None:
        return None
    return found[1] if value_type == "url" else unquote(found[1])


def read_hyperlink(
    formula: Formula, place: Place, text_at: Callable[[Place], str]
) -> Hyperlink | None:
    """Read a call of HYPERLINK whose address joins texts and cells. Else return None."""
    call = _CALL.match(formula.text)
    if call is None:
        return None

    def operand(found: re.Match[str]) -> str:
        text, fixed_column, letters, fixed_row, number = found.groups()
        if text is not None:
            return text.replace('""', '"')
        row = int(number) - 1 + (0 if fixed_row else place[0] - formula.origin[0])
        column = column_number(letters) + (0 if fixed_column else place[1] - formula.origin[1])
        return text_at((row, column))

    def join(argument: str) -> str:
        return "".join(map(operand, _OPERAND.finditer(argument)))

    address, label, other_label = call.groups()
    return Hyperlink(join(address), None if other_label else join(label or address))
