"""What a job is about."""

from __future__ import annotations

from importlib.resources.abc import Traversable
from typing import Annotated

from pydantic import Field, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

from kyas.jobs.schema import DataFile, OneOrMore, Section, Words


def _url_or_file(
    value: object, existing_file: ValidatorFunctionWrapHandler, _: ValidationInfo
) -> object:
    is_url = isinstance(value, str) and value.lower().startswith(("http://", "https://"))
    return value if is_url else existing_file(value)


class Topic(Section):
    description: str = ""
    keywords: Words = Field(min_length=1)
    examples: Annotated[list[Annotated[DataFile, WrapValidator(_url_or_file)]], OneOrMore] = []
    counter_examples: Annotated[list[DataFile], OneOrMore] = []
    model: DataFile | None = None

    @property
    def example_urls(self) -> list[str]:
        """The examples that the crawl has to fetch."""
        return [example for example in self.examples if isinstance(example, str)]

    @property
    def example_files(self) -> list[Traversable]:
        return [example for example in self.examples if not isinstance(example, str)]
