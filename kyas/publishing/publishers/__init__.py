"""Where entries are sent. A plugin subclasses `Publisher`, in the group `kyas.publishers`."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from selectolax.lexbor import LexborHTMLParser

from kyas.items import Entry
from kyas.jobs import Job
from kyas.jobs.loading import load_yaml
from kyas.providers.base import AccessError, RejectedError, UnavailableError
from kyas.providers.keys import Key
from kyas.publishing.publishers.options import Options

__all__ = [
    "AccessError",
    "Options",
    "Picture",
    "Post",
    "Publisher",
    "RejectedError",
    "Remote",
    "Setup",
    "UnavailableError",
]


MARK = re.compile(r"\bkyas-[0-9a-f]{16}\b")  # in the text of every entry sent to a shared library
_Options = TypeVar("_Options", bound=Options)


@dataclass(frozen=True, kw_only=True)
class Setup:
    job: Job
    url: str  # KYAS_PUBLISHER_URL: a site, or a folder
    options: Path | None
    user: str | None
    key: Key
    user_agent: str

    def read_options(self, model: type[_Options]) -> _Options:
        return load_yaml(model, self.options, self.options.parent) if self.options else model()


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
        """Return the description, the picture's credit, and the mark that identifies the entry.

        The mark is visible text, since a CMS may strip comments and attributes."""
        notes = [*([self.picture.credit] if self.picture else []), mark(self.entry.entry_id)]
        lines = (f"<p><small>{note}</small></p>" for note in notes)
        return "\n".join([self.entry.field_description, *lines])

    @property
    def digest(self) -> str:
        """Return a hash of everything that a reader can see."""
        entry = self.entry
        fields = {name: value for name, value in vars(entry).items() if name.startswith("field_")}
        picture = asdict(self.picture) if self.picture else None
        fields["field_file"] = None
        return fingerprint(entry.title, fields, self.category, self.province, picture)


@dataclass(frozen=True, kw_only=True)
class Remote:
    """An entry as the library holds it."""

    id: str
    url: str | None = None
    # Only a `shared` library needs the rest.
    title: str = ""
    body: str = ""  # HTML
    version: str = ""  # differs after any edit
    public: bool = True  # not a draft, nor waiting for approval
    details: Mapping[str, Any] = field(default_factory=dict, compare=False)  # JSON, the publisher's


class Publisher(ABC):
    """The constructor checks the setup, raising InputError, and contacts nothing. A publisher
    with options of its own passes on `setup.read_options(ItsOptions)`."""

    # People write there too. So their entries must be in the baseline before `live`, and an entry
    # that they changed or removed is left alone. If not, whatever is there is replaced.
    shared: ClassVar[bool] = True

    def __init__(self, setup: Setup, options: Options | None = None) -> None:
        self.setup = setup
        self.options = options or setup.read_options(Options)

    @property
    def address(self) -> str:
        """Return the key under which sent entries are stored, however the URL is spelt."""
        return self.setup.url.rstrip("/")

    def open(self) -> None:  # noqa: B027
        """Prepare for a batch, for example by checking the credentials."""

    @abstractmethod
    def find(self, entry_id: str, title: str) -> Remote | None:
        """Return the entry that `create` made of this id under this title, if any.

        This is called before every `create`, so None must mean that the entry is not there."""

    def find_copies(self, entry_id: str, title: str) -> list[Remote]:
        """Return every entry that `find` could, since a late write may have made a second one.

        Without this, a double is seen only once `find` returns it."""
        found = self.find(entry_id, title)
        return [found] if found else []

    def matches(self, remote: Remote, post: Post) -> bool:
        """Return False if an entry with this post's words holds other work of a person's.

        Examples are another category or a new link. Such an entry is left alone."""
        return True

    @abstractmethod
    def read(self, known: Remote) -> Remote | None:
        """Return the entry as it is now, or None if gone. `known` has only `id` and `url`."""

    @abstractmethod
    def upload(self, entry_id: str, picture: Picture, data: bytes) -> str:
        """Store an entry's picture, and return the reference that becomes `Post.file`."""

    @abstractmethod
    def create(self, post: Post) -> Remote | None:
        """Create an entry. Return None if the library's reply lacks it, to have it read back."""

    @abstractmethod
    def update(self, remote: Remote, post: Post) -> Remote | None:
        """Replace an entry, and return it or None as `create` does."""

    def restore_edit(self, before: Mapping[str, Any], after: Remote) -> bool:
        """Return whether a person edited between our read and our update, and undo that update.

        `before` is the `details` of that read; without any, this is not called."""
        return False

    @abstractmethod
    def withdraw(self, remote: Remote) -> None: ...

    def find_uploads(self, entry_id: str) -> list[str]:
        """Return the references of all that `upload` has stored for an entry."""
        return []

    def discard(self, file: str) -> None:  # noqa: B027
        """Remove an upload that its entry no longer uses. It may be gone already."""

    def finish(self, standing: Iterable[tuple[Remote, Post]]) -> None:  # noqa: B027
        """Finish a batch, even one that an earlier run began, for example by rebuilding indexes.

        `standing` lazily yields all of the job's entries that are at this library."""

    def close(self) -> None:  # noqa: B027
        """Close any connections."""


def mark(entry_id: str) -> str:
    return f"kyas-{entry_id}"


def fingerprint(*values: object) -> str:
    return blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=16).hexdigest()


def text_hash(title: str, body: str) -> str:
    """Hash only the letters and digits, which survive a CMS's tidying of the markup."""
    return fingerprint(re.sub(r"\W+", "", title + LexborHTMLParser(body).text()).casefold())
