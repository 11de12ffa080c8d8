"""Adds their pages' Markdown to records, or writes it as a file for each page."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from urllib.parse import unquote

from sqlalchemy import Connection

from kyas.documents.markdown import Excerpt, to_markdown
from kyas.publishing.exports import Row
from kyas.publishing.exports.selection import Condition, select, value_at
from kyas.store import excerpts

FIELD = "markdown"
_FRONT_MATTER = ("description", "author", "language_code", "content_domain", "crawled_at")
_MAX_NAME = 120  # bytes


class PageRecord(Row):
    """A record that knows its page. Its own `url` may be another, such as a company's."""

    def __init__(self, record: Row, page_url: str, excerpt: bytes | None) -> None:
        super().__init__(record)
        self.page_url = page_url
        self.excerpt = excerpt


class MarkdownExport:
    def __init__(self, db: Connection, job: str | None, where: Sequence[Condition]) -> None:
        self._records = (PageRecord(*row) for row in excerpts.with_records(db, job))
        self._where = where
        self.missing: set[str] = set()  # the URLs of pages without an excerpt

    def rows(self, fields: Sequence[str], limit: int | None) -> Iterator[Row]:
        """Yield the matching records, each with the field `markdown`."""
        # Only the records that pass the other conditions are converted.
        early = [condition for condition in self._where if condition.field != FIELD]
        late = [condition for condition in self._where if condition.field == FIELD]
        return select(self._converted(select(self._records, early, ())), late, fields, limit)

    def files(self, fields: Sequence[str], limit: int | None) -> Iterator[tuple[str, str]]:
        """Yield a file's name and text for each page. `fields` go into its front matter."""
        written: set[str] = set()
        for record in self.rows((), limit):
            assert isinstance(record, PageRecord)
            if record.excerpt and record.page_url not in written:
                written.add(record.page_url)
                title, markdown = _convert(record.excerpt)
                yield file_name(record.page_url), _front_matter(record, title, fields) + markdown

    def _converted(self, records: Iterable[Row]) -> Iterator[Row]:
        for record in records:
            assert isinstance(record, PageRecord)
            if record.excerpt is None:
                self.missing.add(record.page_url)
            record.setdefault(FIELD, _convert(record.excerpt)[1] if record.excerpt else None)
            yield record


def file_name(url: str) -> str:
    """Return a name that any file system takes, and that only this URL has."""
    words = re.findall(r"[^\W_]+", unquote(url.partition("://")[2]).lower())
    readable = "-".join(words).encode()[:_MAX_NAME].decode(errors="ignore")
    return f"{readable}-{hashlib.sha256(url.encode(errors='replace')).hexdigest()[:12]}.md"


@lru_cache(maxsize=8)  # a page may have many records
def _convert(packed: bytes) -> tuple[str, str]:
    excerpt = Excerpt.unpack(packed)
    return excerpt.title, to_markdown(excerpt)


def _front_matter(record: PageRecord, title: str, fields: Sequence[str]) -> str:
    values: Row = {"url": record.page_url, "title": title}
    for name in (*(fields or _FRONT_MATTER), "private"):
        value = value_at(record, name)
        if value is not None and name != FIELD:
            values.setdefault(name, value)
    lines = (f"{name}: {_as_yaml(value)}\n" for name, value in values.items())
    return f"---\n{''.join(lines)}---\n\n"


def _as_yaml(value: object) -> str:
    """Return a value on one line, and with nothing that a viewer could take for a tag or link."""
    if isinstance(value, str):
        return f'"{"".join(map(_quoted, value))}"'
    if isinstance(value, list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_as_yaml(k)}: {_as_yaml(v)}" for k, v in value.items()) + "}"
    return json.dumps(value)


def _quoted(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    if character.isprintable() and character not in "<[":
        return character
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
