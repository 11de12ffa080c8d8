"""How a job tells whether two records are about one subject."""

from __future__ import annotations

from kyas.jobs.schema import Section


class Matching(Section):
    pass
