"""How a shape's records are searched."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Annotated

from pydantic import AfterValidator, Field

from kyas.errors import suggestion
from kyas.jobs.schema import InvalidAtError, OneOrMore, Section, Words

MAX_SEARCHABLE = 8

# What a record may have beside its shape's properties.
_COMMON_FIELDS = (
    "url", "content_domain", "schema_org_type", "detected_via", "language_code",
    "source_url_root", "status", "year",
)  # fmt: skip
_CRITERION = re.compile(r"(asc|desc)\(\s*([\w.-]+)\s*\)")


def _index_name(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", name):
        raise ValueError("should be at most 64 small letters, digits, `-` and `_`")
    return name


def _criterion(text: str) -> str:
    match = _CRITERION.fullmatch(text)
    if not match:
        raise ValueError(f"should be `desc(field)` or `asc(field)`, not {text!r}")
    return f"{match[1]}({match[2]})"


class Tuning(Section):
    index: Annotated[str, AfterValidator(_index_name)]  # without the prefix
    searchable: Words = Field(min_length=1, max_length=MAX_SEARCHABLE)  # most important first
    ranking: Annotated[list[Annotated[str, AfterValidator(_criterion)]], OneOrMore] = []
    facets: Words = []

    @property
    def criteria(self) -> list[tuple[str, bool]]:
        """Return each ranking field, and whether it sorts descending."""
        return [(text[text.index("(") + 1 : -1], text.startswith("desc")) for text in self.ranking]

    def check_fields(self, properties: Collection[str]) -> None:
        """Refuse unknown fields.

        A ranking may name an imported signal, unless that looks like a misspelt property."""
        known = [*properties, *_COMMON_FIELDS]
        ranking = [field for field, _ in self.criteria]
        lists = {"searchable": self.searchable, "facets": self.facets, "ranking": ranking}
        for key, paths in lists.items():
            for number, path in enumerate(paths):
                if path in paths[:number]:
                    raise InvalidAtError(f"{path!r} is listed twice", "search", key, number)
                name = path if path in known else path.partition(".")[0]
                is_signal = key == "ranking" and not get_close_matches(name, known, 1, 0.88)
                if name not in known and not is_signal:
                    message = f"no such property as {name!r}{suggestion(name, known)}"
                    raise InvalidAtError(message, "search", key, number)
