"""Reads the objects that a script spells out, without running it.

Values are dicts, lists, booleans, None and texts. A number stays the text that spelled it.
"""

import html
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from kyas.documents.structured import Thing

MAX_TOKENS = 10_000  # of one script; the JSON in it is read whole and counts as one
MAX_NUXT_TOKENS = 150_000  # its values come last
MAX_FAILURES = 20  # to read JSON, each of which may cost a pass over the script
MAX_NESTING = 2  # JSON in a string in JSON in a string

# What is never closed runs to the end, so that no text is searched twice.
_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|`[^`]*+`?)"""
    r"|(?P<number>-?\d[\w.]*+|\.\d++)|(?P<name>[^\W\d][\w$.]*+|\$[\w$.]*+|![01])"
    r"|(?P<comment>//[^\n]*+|/\*.*?(?:\*/|\Z)|(?<=[(,=:])/(?:[^/\\\n]|\\.){1,120}+/)"
    r"|(?P<operator>[=!<>+*/-]=+|=>|[?*/+])|(?P<mark>[][(){},;:=])",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_HOLDS_OBJECT = re.compile(r'\{\s*(?:"|&quot;)')
_PARAMETERS = re.compile(r"__NUXT__\s*=\s*\(?function\(([\w$,]+)\)")
_CONSTANTS = {"true": True, "!0": True, "false": False, "!1": False, "null": None}


@dataclass(frozen=True, slots=True)
class _Name:
    text: str


@dataclass(slots=True)
class _Bracket:
    """An open bracket. A block of code is an object too, whose keys are what it assigns to."""

    content: Thing | list[Any]
    key: str | None = None
    terms: list[Any] = field(default_factory=list)  # since the last comma, colon or equals sign

    def start_value(self) -> None:
        key = self.terms.pop() if self.terms else None
        if isinstance(self.content, dict):
            self.terms = [term for term in self.terms if not isinstance(term, _Name)]
            self.end_value()  # the statement before may lack its semicolon
        if isinstance(key, list) and len(key) == 1:  # data["price"] = 5
            key = key[0]
        if isinstance(key, _Name):
            key = key.text.rpartition(".")[2]
        self.key = key if isinstance(key, str) else None

    def end_value(self) -> None:
        match self.terms:
            case [value] | [_Name("parseFloat" | "parseInt" | "Number"), [value]]:
                pass
            case _:
                value = None  # it is computed
        if isinstance(self.content, list):
            self.content += [value] if self.terms else []
        elif self.key is not None:
            self.content.setdefault(self.key, value)
        self.key = None
        self.terms = []


def objects_in(script: str, nesting: int = MAX_NESTING) -> list[Thing]:
    """Return every object in a script, inner ones too, and with their references followed."""
    reader = _Reader(script)
    reader.run()
    objects = reader.objects
    if "__ref" in script or '"generated"' in script:
        _follow_apollo_references(objects)
    strings = reader.strings
    if '{\\"' in script:
        strings += [value for one in reader.decoded for value in one.values() if type(value) is str]
    for string in strings if nesting else ():
        if _HOLDS_OBJECT.search(string):
            objects += objects_in(string if '"' in string else html.unescape(string), nesting - 1)
    return objects


def objects_in_table(script: str) -> list[Thing]:
    """Return the objects of Nuxt's payload: one list, in which values are indices into it."""
    try:
        table = json.loads(script, parse_float=str)
    except (ValueError, RecursionError):
        return []
    if not isinstance(table, list):
        return []
    values: list[Any] = [type(row)() if isinstance(row, dict | list) else row for row in table]

    def value_at(index: Any) -> Any:
        if type(index) is not int or not 0 <= index < len(table):
            return None
        match table[index]:
            case [str(), int(inner)] if 0 <= inner < len(table):  # a wrapper: ["Reactive", 4]
                index = inner
        return str(values[index]) if type(values[index]) is int else values[index]

    for row, value in zip(table, values, strict=True):
        if isinstance(row, dict):
            value.update((key, value_at(index)) for key, index in row.items())
        elif isinstance(row, list):
            value.extend(map(value_at, row))
    return [value for value in values if isinstance(value, dict)]


class _Reader:
    def __init__(self, script: str) -> None:
        self.objects: list[Thing] = []
        self.decoded: list[Thing] = []  # those of the objects that were plain JSON
        self.strings: list[str] = []
        self._script = script
        self._open = [_Bracket({})]
        self._lists: list[list[Any]] = []
        self._failures = 0
        head = _PARAMETERS.search(script, 0, 10_000)
        self._parameters = head[1].split(",") if head else []

    def run(self) -> None:
        at = 0
        for _ in range(MAX_NUXT_TOKENS if self._parameters else MAX_TOKENS):
            token = _TOKEN.search(self._script, at)
            if token is None:
                break
            at = self._read_json(token.start()) if token[0] == "{" else 0
            if not at:
                self._read_token(token.lastgroup, token[0])
                at = token.end()
        while self._open:
            self._close()
        self._fill_in_names()
        self.objects += self.decoded

    def _read_json(self, start: int) -> int:
        """Read an object that is plain JSON, which is much faster. Return its end, or 0."""
        if self._failures == MAX_FAILURES or not _HOLDS_OBJECT.match(self._script, start):
            return 0
        found: list[Thing] = []

        def keep(one: Thing) -> Thing:
            found.append(one)
            return one

        decoder = json.JSONDecoder(
            object_hook=keep, parse_float=str, parse_int=str, parse_constant=str, strict=False
        )
        with suppress(ValueError, RecursionError):
            value, end = decoder.raw_decode(self._script, start)
            self._open[-1].terms.append(value)
            self.decoded += found
            return end
        self._failures += 1
        return 0

    def _read_token(self, kind: str | None, text: str) -> None:
        bracket = self._open[-1]
        if kind == "string":
            self.strings.append(_unescaped(text))
            bracket.terms.append(self.strings[-1])
        elif kind == "number":
            bracket.terms.append(text)
        elif kind == "name":
            bracket.terms.append(_CONSTANTS[text] if text in _CONSTANTS else _Name(text))
        elif kind == "operator":
            bracket.terms.append(None)
        elif text in ("{", "[", "("):
            self._open.append(_Bracket({} if text == "{" else []))
        elif text in ("}", "]", ")") and len(self._open) > 1:
            self._close()
        elif text in (":", "="):
            bracket.start_value()
        elif text in (",", ";"):
            bracket.end_value()

    def _close(self) -> None:
        bracket = self._open.pop()
        bracket.end_value()
        if isinstance(bracket.content, list):
            self._lists.append(bracket.content)
        elif bracket.content:
            self.objects.append(bracket.content)
        if self._open:
            self._open[-1].terms.append(bracket.content)

    def _fill_in_names(self) -> None:
        """Replace names with None, or with the arguments through which Nuxt 2 passes values."""
        names = self._parameters
        arguments = [found for found in self._lists if len(found) == len(names)]
        if len(names) == 1:
            arguments = [found for found in arguments if isinstance(found[0], str)]
        known = dict(zip(names, arguments[-1], strict=True)) if arguments else {}
        known = {name: value for name, value in known.items() if not isinstance(value, _Name)}
        for one in self.objects:
            for key, value in one.items():
                if isinstance(value, _Name):
                    one[key] = known.get(value.text)


def _unescaped(token: str) -> str:
    if token[0] == '"' and "\\" in token:
        with suppress(ValueError):
            return str(json.loads(token))
    return _ESCAPE.sub(_character, token[1:].removesuffix(token[0]))


def _character(escape: re.Match[str]) -> str:
    if escape[3] is None:
        return chr(int(escape[1] or escape[2], 16))
    return " " if escape[3] in "nrt" else escape[3]


def _follow_apollo_references(objects: list[Thing]) -> None:
    cache = {key: value for one in objects for key, value in one.items() if isinstance(value, dict)}

    def followed(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        key = value.get("id") if "generated" in value else value.get("__ref")
        return cache.get(key, value) if isinstance(key, str) else value

    for one in objects:
        for key, value in one.items():
            one[key] = list(map(followed, value)) if isinstance(value, list) else followed(value)
