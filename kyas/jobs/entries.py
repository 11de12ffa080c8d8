"""How a job writes its entries."""

from __future__ import annotations

from kyas.jobs.schema import Section


class Entries(Section):
    pass
