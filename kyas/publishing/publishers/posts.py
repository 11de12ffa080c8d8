"""An entry as it is handed to a publisher."""

from __future__ import annotations

import json
import re
from dataclasses import asdict, dataclass
from hashlib import blake2b

from selectolax.lexbor import LexborHTMLParser

from kyas.items import Entry

MARK = re.compile(r"\bkyas-[0-9a-f]{16}\b")  # in the text of every entry sent to a shared library


@dataclass(frozen=True, kw_only=True)
class Picture:
    """An image whose licence and bytes were checked."""

    name: str  # a file name made from its bytes, such as 3f9a0c21d4e5b678.jpg
    media_type: str
    width: int
    height: int
    source_url: str
    license: str
    caption: str  # plain text
    credit: str  # HTML


@dataclass(frozen=True, kw_only=True)
class Post:
    entry: Entry
    category: str | None  # by name
    province: str | None
    picture: Picture | None = None
    file: str | None = None  # what `Publisher.upload` returned for the picture

    @property
    def body(self) -> str:
        """The description, the picture's credit, and the mark by which the entry is found again.
        The mark is visible text, since a CMS may strip comments and attributes."""
        notes = [*([self.picture.credit] if self.picture else []), mark(self.entry.entry_id)]
        lines = (f"<p><small>{note}</small></p>" for note in notes)
        return "\n".join([self.entry.field_description, *lines])

    @property
    def digest(self) -> str:
        """Differs if a reader could tell the difference."""
        entry = self.entry
        fields = {name: value for name, value in vars(entry).items() if name.startswith("field_")}
        picture = asdict(self.picture) if self.picture else None
        return fingerprint(
            entry.title, fields | {"field_file": None}, self.category, self.province, picture
        )


def mark(entry_id: str) -> str:
    return f"kyas-{entry_id}"


def fingerprint(*values: object) -> str:
    return blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=16).hexdigest()


def wording(title: str, body: str) -> str:
    """A fingerprint of letters and digits alone, which survives a CMS's tidying of the markup."""
    return fingerprint(re.sub(r"\W+", "", title + LexborHTMLParser(body).text()).casefold())
