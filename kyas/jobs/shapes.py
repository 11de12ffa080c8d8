"""What a job extracts."""

from __future__ import annotations

from kyas.jobs.schema import Section
from kyas.jobs.subjects import SubjectRules


class Property(Section):
    type: str = "text"


class Shape(Section):
    content_domain: str | None = None
    subject: SubjectRules | None = None
    properties: dict[str, Property] = {}
