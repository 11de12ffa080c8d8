"""Reads a YAML file into a model, and says at which line it is wrong."""

from collections import Counter
from importlib.resources.abc import Traversable
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kyas.errors import InputError
from kyas.jobs.schema import InvalidAtError, Place, Section, resolve_file
from kyas.jobs.text import read_text

SectionT = TypeVar("SectionT", bound=Section)

MAX_MIB = 4
MAX_DEPTH = 32
MAX_VALUES = 500_000  # aliases can make a small file stand for billions of values

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MESSAGES = {
    "missing": "this key is required",
    "model_type": "should be a mapping of keys to values",
    "dict_type": "should be a mapping of keys to values",
    "list_type": "should be a list",
    "string_type": "should be text; quote it if it holds a colon or starts with a bracket",
}


def load_yaml(model: type[SectionT], file: Traversable, folder: Traversable) -> SectionT:
    """Load `file` as a `model`. The files that it names are looked for in `folder`."""
    reader = _YamlReader(folder)
    data = reader.read(file, ())
    if data is None:
        raise InputError(f"{file}: the file is empty")
    try:
        return model.model_validate(data, context={"folder": folder})
    except ValidationError as error:
        raise InputError(reader.explain(error.errors()[0])) from None


class _YamlReader:
    """Keeps scalars as text for the model to convert, so that `no` stays a word."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self._lines: dict[Place, tuple[Traversable, int]] = {}
        self._reading: list[str] = []
        self._sizes: Counter[str] = Counter()

    def read(self, file: Traversable, place: Place) -> Any:
        text = read_text(file, MAX_MIB)
        self._count_size("includes", text, str(file))
        try:
            _count_values(text, file)
            node = yaml.compose(text, Loader=_LOADER)
        except yaml.MarkedYAMLError as error:
            raise InputError(_syntax_error(error, file, text)) from None
        except yaml.YAMLError:
            raise InputError(f"{file}: not a YAML file: it holds control characters") from None
        except RecursionError:
            raise InputError(f"{file}: nested over {MAX_DEPTH} deep") from None
        self._reading.append(str(file))
        value = None if node is None else self._value(node, file, place)
        self._reading.pop()
        return value

    def explain(self, error: ErrorDetails) -> str:
        place = error["loc"]
        cause = error.get("ctx", {}).get("error")
        if isinstance(cause, InvalidAtError):
            place += cause.place
        message = str(cause) if isinstance(cause, ValueError) else _message(error)
        known = next(place[:n] for n in range(len(place), -1, -1) if place[:n] in self._lines)
        file, line = self._lines[known]
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
        parts = (" ".join(part.split())[:600] for part in (path.lstrip("."), message) if part)
        return ": ".join([f"{file}:{line}", *parts])

    def _value(self, node: yaml.Node, file: Traversable, place: Place) -> Any:
        line = node.start_mark.line + 1
        self._lines.setdefault(place, (file, line))
        if len(place) > MAX_DEPTH:
            raise InputError(f"{file}:{line}: nested over {MAX_DEPTH} deep")
        if len(self._lines) > MAX_VALUES:
            raise InputError(f"{file}:{line}: over {MAX_VALUES:,} values, counting each alias")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, file, place)
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, file, (*place, n)) for n, item in enumerate(node.value)]
        if node.tag == "!include":
            return self.read(self._included(node.value, f"{file}:{line}"), place)
        if node.tag.startswith("!"):
            raise InputError(f"{file}:{line}: unknown tag {node.tag}; the only one is !include")
        self._count_size("aliases", node.value, f"{file}:{line}")
        return None if node.tag.endswith(":null") else node.value

    def _included(self, name: str, where: str) -> Traversable:
        try:
            file = resolve_file(self._folder, name)
        except ValueError as error:
            raise InputError(f"{where}: {error}") from None
        if str(file) in self._reading:
            raise InputError(f"{where}: {name} includes itself")
        if len(self._reading) > MAX_DEPTH:
            raise InputError(f"{where}: nested over {MAX_DEPTH} deep")
        return file

    def _count_size(self, kind: str, text: str, where: str) -> None:
        self._sizes[kind] += len(text)
        if self._sizes[kind] > MAX_MIB << 20:
            raise InputError(f"{where}: larger than {MAX_MIB} MiB with its {kind}")

    def _mapping(self, node: yaml.MappingNode, file: Traversable, place: Place) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{file}:{line}: a key should be text")
            if key.tag.endswith(":merge"):
                raise InputError(f"{file}:{line}: `<<` is not read; repeat the keys, or alias each")
            if key.value in values:
                raise InputError(f"{file}:{line}: the key {key.value!r} is given twice")
            self._lines[*place, key.value] = (file, line)
            values[key.value] = self._value(value, file, (*place, key.value))
        return values


def _count_values(text: str, file: Traversable) -> None:
    """Refuse too many values before they are built, at half a kilobyte each."""
    if len(text) < MAX_VALUES:
        return
    values = 0.0
    weights = [1.0]
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            weights.pop()
        elif isinstance(event, yaml.NodeEvent):
            values += weights[-1]
            if isinstance(event, yaml.CollectionStartEvent):  # half of a mapping is keys
                weights.append(0.5 if isinstance(event, yaml.MappingStartEvent) else 1.0)
            if len(weights) > MAX_DEPTH + 2:
                raise InputError(f"{file}: nested over {MAX_DEPTH} deep")
            if values > MAX_VALUES:
                raise InputError(f"{file}: over {MAX_VALUES:,} values")


def _message(error: ErrorDetails) -> str:
    if error["type"] in _MESSAGES:
        return _MESSAGES[error["type"]]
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
    elif ":\xa0" in text:
        number = text.partition(":\xa0")[0].count("\n") + 1
        hint = f"; line {number} has a no-break space after its colon"
    return f"{file}:{index + 1}: not valid YAML: {error.problem}{hint}"
