"""How a job writes its entries."""

from __future__ import annotations

from typing import Self

from pydantic import Field, model_validator

from kyas.jobs.schema import DataFile, InvalidAtError, Section, Words


class Layout(Section):
    """A template, for the subjects that have all of these lists."""

    template: str
    has: Words = []


class Entries(Section):
    templates: DataFile | None = None
    layouts: list[Layout] = []
    sentences_per_section: int = Field(3, ge=1)
    words_per_source: int = Field(300, ge=20)

    @model_validator(mode="after")
    def _find_templates(self) -> Self:
        for number, layout in enumerate(self.layouts):
            if self.templates is None:
                raise InvalidAtError("needs `templates`, the folder that holds them", "layouts")
            if not (file := self.templates / layout.template).is_file():
                raise InvalidAtError(f"no such file: {file}", "layouts", number, "template")
        return self
