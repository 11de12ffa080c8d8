"""How a job finds what a text is about: its name, category, place and facts."""

from __future__ import annotations

from kyas.jobs.schema import Section


class SubjectRules(Section):
    pass
