"""Where entries are sent. A plugin subclasses `Publisher`, in the entry point group
`kyas.publishers`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, TypeVar

from kyas.jobs import Job
from kyas.jobs.loading import load_yaml
from kyas.providers.base import AccessError, RejectedError, UnavailableError
from kyas.providers.keys import Key
from kyas.publishing.publishers.options import Options
from kyas.publishing.publishers.posts import Picture, Post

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
class Remote:
    """An entry as the library holds it."""

    id: str
    url: str | None = None
    # Only a `shared` library needs these three.
    title: str = ""
    body: str = ""  # HTML
    version: str = ""  # differs after any edit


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
        """The same for every spelling of one library's URL. What was sent is stored under it."""
        return self.setup.url.rstrip("/")

    def open(self) -> None:  # noqa: B027
        """Before the first call of a batch: the place to check the credentials."""

    @abstractmethod
    def find(self, entry_id: str, title: str) -> Remote | None:
        """The entry that `create` made of this id under this title, if any. Asked before every
        `create`, so None must mean that it is not there."""

    @abstractmethod
    def read(self, known: Remote) -> Remote | None:
        """As it stands now; None if it is gone. `known` has only its `id` and `url`."""

    @abstractmethod
    def upload(self, entry_id: str, picture: Picture, data: bytes) -> str:
        """Store an entry's picture, and return the reference that becomes `Post.file`."""

    @abstractmethod
    def create(self, post: Post) -> Remote | None:
        """None says that the library took it but did not show it, so it is to be read back."""

    @abstractmethod
    def update(self, remote: Remote, post: Post) -> Remote | None:
        """None as for `create`."""

    @abstractmethod
    def withdraw(self, remote: Remote) -> None: ...

    def discard(self, file: str) -> None:  # noqa: B027
        """Remove an upload that its entry no longer uses. It may be gone already."""

    def finish(self, standing: Iterable[tuple[Remote, Post]]) -> None:  # noqa: B027
        """After a batch, also one that was cut short in an earlier run: the place to rebuild
        indexes. `standing` lazily gives all of the job's entries that are at this library."""

    def close(self) -> None:  # noqa: B027
        """Let go of connections."""
