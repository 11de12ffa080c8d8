"""The base and the field types of everything that is declared in YAML."""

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

from kyas.errors import suggestion, suggestion_or_choices
from kyas.jobs.regexes import compile_regex

Place = tuple[str | int, ...]


class InvalidAtError(ValueError):
    """A validation error at a key or item below the value being validated."""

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


def resolve_file(folder: Traversable, name: str) -> Traversable:
    """Return the existing file or folder `name`, relative to `folder`."""
    file = Path(name) if Path(name).is_absolute() else folder.joinpath(name)
    with suppress(OSError):  # such as text that is too long for a name
        if file.is_file() or file.is_dir():
            return file
    raise ValueError(f"no such file: {' '.join(str(file).split())[:300]}")


def _existing(name: object, info: ValidationInfo) -> Traversable:
    if not isinstance(name, str):
        raise ValueError("should be the name of a file")
    return resolve_file((info.context or {}).get("folder", Path()), name)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def among(words: Any, what: str) -> BeforeValidator:
    """Return a validator that accepts only the values of the Literal `words`."""
    known = get_args(words)

    def check(word: object) -> object:
        if word not in known:
            hint = suggestion_or_choices(str(word), known)
            raise ValueError(f"unknown {what} {word!r}{hint}")
        return word

    return BeforeValidator(check)


def keys_among(features: Any) -> AfterValidator:
    """Return a validator that accepts only keys from the Literal `features`."""
    known = get_args(features)

    def check(weights: dict[str, float]) -> dict[str, float]:
        for name in weights:
            if name not in known:
                raise InvalidAtError(f"unknown feature{suggestion(name, known)}", name)
        return weights

    return AfterValidator(check)


def _compilable(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    compile_regex(pattern)  # the `regex` module runs it
    return pattern


OneOrMore = BeforeValidator(_as_list)
OrDefaults = BeforeValidator(lambda declared: {} if declared is None else declared)
Words = Annotated[list[str], OneOrMore]
UrlPatterns = Annotated[list[Annotated[str, AfterValidator(_compilable)]], OneOrMore]
DataFile = Annotated[Traversable, PlainValidator(_existing), PlainSerializer(lambda f: f.name)]
