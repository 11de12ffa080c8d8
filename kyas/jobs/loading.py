"""Reads a YAML file into a model, and says at which line it is wrong."""

from __future__ import annotations

from importlib.resources.abc import Traversable
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kyas.errors import InputError
from kyas.jobs.schema import InvalidAtError, Place, Section, beside
from kyas.jobs.text import read_text

SectionT = TypeVar("SectionT", bound=Section)

MAX_DEPTH = 32
MAX_VALUES = 500_000  # aliases can make a small file stand for billions of values

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_WORDS = {
    "missing": "this key is required",
    "model_type": "should be a mapping of keys to values",
    "dict_type": "should be a mapping of keys to values",
    "list_type": "should be a list",
    "string_type": "should be text; quote it if it holds a colon or starts with a bracket",
}


def load_yaml(model: type[SectionT], file: Traversable, folder: Traversable) -> SectionT:
    """Files that `file` names, by `!include` or as a value, are looked for in `folder`."""
    reader = _Reader(folder)
    data = reader.read(file, ())
    if data is None:
        raise InputError(f"{file}: the file is empty")
    try:
        return model.model_validate(data, context={"folder": folder})
    except ValidationError as error:
        raise InputError(reader.explain(error.errors()[0])) from None


class _Reader:
    """Keeps scalars as text, so that the model gives them their type: `no` is a word to us."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self._lines: dict[Place, tuple[Traversable, int]] = {}

    def read(self, file: Traversable, place: Place) -> Any:
        text = read_text(file)
        try:
            node = yaml.compose(text, Loader=_LOADER)
        except yaml.MarkedYAMLError as error:
            raise InputError(_syntax_error(error, file, text)) from None
        except yaml.YAMLError:
            raise InputError(f"{file}: not a YAML file: it holds control characters") from None
        return None if node is None else self._value(node, file, place)

    def explain(self, error: ErrorDetails) -> str:
        place, cause = error["loc"], error.get("ctx", {}).get("error")
        if isinstance(cause, InvalidAtError):
            place += cause.place
        message = str(cause) if isinstance(cause, ValueError) else _plain_words(error)
        known = next(place[:n] for n in range(len(place), -1, -1) if place[:n] in self._lines)
        file, line = self._lines[known]
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
        parts = [f"{file}:{line}", path.lstrip("."), " ".join(message.split())]
        return ": ".join(filter(None, parts))

    def _value(self, node: yaml.Node, file: Traversable, place: Place) -> Any:
        line = node.start_mark.line + 1
        self._lines.setdefault(place, (file, line))
        if len(place) > MAX_DEPTH or len(self._lines) > MAX_VALUES:
            raise InputError(f"{file}:{line}: too large or too deeply nested")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, file, place)
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, file, (*place, n)) for n, item in enumerate(node.value)]
        if node.tag == "!include":
            included = beside(self._folder, node.value)
            if not included.is_file():
                raise InputError(f"{file}:{line}: no such file: {included}")
            if self._lines[place] != (file, line) and node.start_mark.column == 0:
                raise InputError(f"{file}:{line}: an included file cannot be a bare !include")
            return self.read(included, place)
        if node.tag.startswith("!"):
            raise InputError(f"{file}:{line}: unknown tag {node.tag}; the only one is !include")
        return None if node.tag.endswith(":null") else node.value

    def _mapping(self, node: yaml.MappingNode, file: Traversable, place: Place) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{file}:{line}: a key should be text")
            if key.value in values:
                raise InputError(f"{file}:{line}: the key {key.value!r} is given twice")
            self._lines[*place, key.value] = (file, line)
            values[key.value] = self._value(value, file, (*place, key.value))
        return values


def _plain_words(error: ErrorDetails) -> str:
    if words := _PLAIN_WORDS.get(error["type"]):
        return words
    message = error["msg"].removeprefix("Input ")
    return f"{message}, not {error['input']!r}" if isinstance(error["input"], str) else message


def _syntax_error(error: yaml.MarkedYAMLError, file: Traversable, text: str) -> str:
    index = error.problem_mark.line if error.problem_mark else 0
    line = "".join(text.split("\n")[index : index + 1])
    hint = ""
    if line.lstrip(" ").startswith("\t"):
        hint = "; indent with spaces, not tabs"
    elif line.startswith("```"):
        hint = "; remove the Markdown fence"
    elif (found := text.find(":\xa0")) >= 0:
        number = text.count("\n", 0, found) + 1
        hint = f"; line {number} has a no-break space after its colon"
    return f"{file}:{index + 1}: not valid YAML: {error.problem}{hint}"
