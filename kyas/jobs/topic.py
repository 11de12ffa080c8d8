"""What a job is about."""

import re
from importlib.resources.abc import Traversable
from typing import Annotated, Self

from pydantic import (
    Field,
    PlainSerializer,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
    model_validator,
)

from kyas.jobs.schema import DataFile, InvalidAtError, OneOrMore, Section, Words

_URL = re.compile(r"https?://[^/\s]", re.IGNORECASE)


def _url_or_file(value: object, existing_file: ValidatorFunctionWrapHandler) -> object:
    return value if isinstance(value, str) and _URL.match(value) else existing_file(value)


def _file_only(value: object, existing_file: ValidatorFunctionWrapHandler) -> object:
    if isinstance(value, str) and _URL.match(value):
        raise ValueError("should be a file or a folder: save the page and name the file")
    return existing_file(value)


Example = Annotated[
    DataFile,
    WrapValidator(_url_or_file),
    PlainSerializer(lambda example: example if isinstance(example, str) else example.name),
]


class Topic(Section):
    description: str = ""
    keywords: Words = Field(min_length=1)
    examples: Annotated[list[Example], OneOrMore] = []
    counter_examples: Annotated[
        list[Annotated[DataFile, WrapValidator(_file_only)]], OneOrMore
    ] = []
    model: DataFile | None = None

    @property
    def example_urls(self) -> list[str]:
        return [example for example in self.examples if isinstance(example, str)]

    @property
    def example_files(self) -> list[Traversable]:
        return [example for example in self.examples if not isinstance(example, str)]

    @field_validator("keywords")
    @classmethod
    def _split_keywords(cls, entries: list[str]) -> list[str]:
        """Split entries at commas, since `keywords: bee, hive` is one YAML value."""
        for number, entry in enumerate(entries):
            if not any(map(str.isalnum, entry)):
                raise InvalidAtError("a keyword needs a letter or a digit", number)
        return [part.strip() for part in ",".join(entries).split(",") if part.strip()]

    @model_validator(mode="after")
    def _check_examples(self) -> Self:
        if self.model and (self.examples or self.counter_examples):
            raise InvalidAtError(
                "a trained model takes no examples: keep one or the other", "model"
            )
        return self
