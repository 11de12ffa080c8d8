"""The base and the field types of everything that is declared in YAML."""

from __future__ import annotations

import re
from contextlib import suppress
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from kyas.errors import suggestion
from kyas.jobs.regexes import compile_regex

Place = tuple[str | int, ...]


class InvalidAtError(ValueError):
    """Raised by a validator to blame a key or item below the value that it was given."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


class Section(BaseModel):
    """A mapping in a YAML file. A key left empty has its default."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data:
            if key not in known:
                raise InvalidAtError(f"unknown key{suggestion(key, known)}", key)
        return {key: value for key, value in data.items() if value is not None}


def beside(folder: Traversable, name: str) -> Traversable:
    """The file or folder that `name` means in a YAML file of `folder`."""
    file = Path(name) if Path(name).is_absolute() else folder.joinpath(name)
    with suppress(OSError):  # such as text that is too long for a name
        if file.is_file() or file.is_dir():
            return file
    raise ValueError(f"no such file: {' '.join(str(file).split())[:300]}")


def _existing(name: object, info: ValidationInfo) -> Traversable:
    if not isinstance(name, str):
        raise ValueError("should be the name of a file")
    return beside((info.context or {}).get("folder", Path()), name)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def among(words: Any, what: str) -> BeforeValidator:
    """For a field whose type is the Literal `words`."""

    def check(word: object) -> object:
        if word not in (known := get_args(words)):
            hint = suggestion(str(word), known) or f"; there are {', '.join(known)}"
            raise ValueError(f"unknown {what} {word!r}{hint}")
        return word

    return BeforeValidator(check)


def weights_of(features: Any) -> AfterValidator:
    """For a mapping whose keys are among the Literal `features`."""

    def check(weights: dict[str, float]) -> dict[str, float]:
        for name in weights:
            if name not in (known := get_args(features)):
                raise InvalidAtError(f"unknown feature{suggestion(name, known)}", name)
        return weights

    return AfterValidator(check)


def _compilable(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    compile_regex(pattern)  # which is what runs it
    return pattern


OneOrMore = BeforeValidator(_listed)
OrDefaults = BeforeValidator(lambda declared: {} if declared is None else declared)
Words = Annotated[list[str], OneOrMore]
UrlPatterns = Annotated[list[Annotated[str, AfterValidator(_compilable)]], OneOrMore]
DataFile = Annotated[Traversable, PlainValidator(_existing), PlainSerializer(lambda f: f.name)]
