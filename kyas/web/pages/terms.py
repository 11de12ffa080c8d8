"""The names of a job's categories and provinces."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Self

from kyas.errors import InputError
from kyas.items import Stage
from kyas.web.dependencies import Dependencies


@dataclass(frozen=True)
class Terms:
    categories: dict[int | None, str] = field(default_factory=dict)
    provinces: dict[int | None, str] = field(default_factory=dict)
    language: str = ""  # of its entries
    writes_entries: bool = False
    decides: bool = True
    fault: str = ""  # why the job's file cannot be read

    @classmethod
    def of(cls, deps: Dependencies, name: str | None) -> Self:
        """Empty for a job whose file is on another machine."""
        try:
            job = deps.job(name or "")
        except InputError as error:
            return cls(fault=str(error) if name else "")
        return cls(
            categories={category.id: category.name for category in job.categories},
            provinces={province.id: province.name for province in job.provinces},
            language=job.language or "",
            writes_entries=job.entries is not None,
            decides=Stage.DECIDE in job.stages,
        )

    def filing(self, category_id: int | None, province_id: int | None) -> str:
        names = self.categories.get(category_id), self.provinces.get(province_id)
        return " · ".join(filter(None, names))
