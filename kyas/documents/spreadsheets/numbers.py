"""Writes a spreadsheet's numbers as text."""

import re
from decimal import Decimal
from functools import cache
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple

_TOKEN = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].|.')
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(\d+)]")
_COMPARISONS = {"<=": le, ">=": ge, "<>": ne, "<": lt, ">": gt, "=": eq}
_DIGITS = ("0", "#")
_LITERALS = frozenset(" -+():")  # these need no quotes


class _Section(NamedTuple):
    """One of a format's parts, which semicolons separate."""

    condition: re.Match[str] | None
    tokens: list[str]

    def applies_to(self, number: int) -> bool:
        if self.condition is None:
            return True
        return bool(_COMPARISONS[self.condition[1]](number, int(self.condition[2])))


def number_text(number: float, number_format: str = "") -> str:
    """Return a number without an exponent, through its format if that is a mask such as `00000`.

    Other formats round, scale or group a quantity, which is better kept as it is."""
    if number != int(number):
        return format(Decimal(f"{number:.15g}"), "f")  # a spreadsheet shows 15 digits
    whole = int(Decimal(repr(number)))
    section = next((each for each in _sections(number_format) if each.applies_to(whole)), None)
    if section and whole > 0 and _is_mask(section.tokens):
        return _fill(section.tokens, str(whole))
    return str(whole)


@cache
def _sections(number_format: str) -> list[_Section]:
    sections = [_Section(None, [])]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append(_Section(None, []))
        elif condition := _CONDITION.fullmatch(token):
            sections[-1] = sections[-1]._replace(condition=condition)
        elif token[0] not in "[_*":  # colours, locales and padding
            sections[-1].tokens.append(token)
    return sections


def _is_mask(tokens: list[str]) -> bool:
    others = [token for token in tokens if token not in _DIGITS]
    all_literal = all(token in _LITERALS or token[0] in '"\\' for token in others)
    return all_literal and len(others) < len(tokens)


def _fill(tokens: list[str], digits: str) -> str:
    """Fill a mask from the right. Its first place takes all digits that are left."""
    first = next(at for at, token in enumerate(tokens) if token in _DIGITS)
    parts = []
    for at, token in reversed(list(enumerate(tokens))):
        if token in _DIGITS:
            taken = digits if at == first else digits[-1:]
            digits = digits.removesuffix(taken)
            parts.append(taken or token.strip("#"))
        else:
            parts.append(token[1:] if token[0] == "\\" else token.strip('"'))
    return "".join(reversed(parts)).strip()
