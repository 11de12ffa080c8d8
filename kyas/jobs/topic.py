"""What a job is about."""

from __future__ import annotations

from pydantic import Field

from kyas.jobs.schema import DataFile, Section, Words


class Topic(Section):
    description: str = ""
    keywords: Words = Field(min_length=1)
    model: DataFile | None = None
