"""How a shape's records are searched."""

from __future__ import annotations

from pydantic import Field

from kyas.jobs.schema import Section, Words


class Tuning(Section):
    index: str = Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,63}$")  # without the prefix
    searchable: Words  # the weightiest first
    ranking: Words = []  # `desc(field)` or `asc(field)`
    facets: Words = []
