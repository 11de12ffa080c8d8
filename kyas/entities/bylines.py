"""The people in a byline."""

from __future__ import annotations


def people_in(byline: str) -> list[str]:
    return [byline]
