"""The categories and places by which a job files its subjects."""

from __future__ import annotations

from kyas.jobs.schema import Section, Words


class Category(Section):
    id: int
    name: str
    sensitive: bool = False


class Province(Section):
    id: int
    name: str
    aliases: Words = []
    neighbours: list[int] = []
