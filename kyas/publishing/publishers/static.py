"""A folder of pages, which opens from disk and can be put on any web server."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from kyas.errors import InputError
from kyas.publishing.publishers import AccessError, Picture, Post, Publisher, Remote, Setup
from kyas.publishing.publishers.site.pages import HOME, SiteWriter


@contextmanager
def _access() -> Iterator[None]:
    """Make a full disk or a file in the way stop the sending, and not the crawl."""
    try:
        yield
    except InputError as error:
        raise AccessError(str(error)) from None


class Static(Publisher):
    shared = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        path = setup.url
        if path.startswith("file:"):
            path = url2pathname(urlsplit(path).path)
        elif "://" in path:
            raise InputError("KYAS_PUBLISHER_URL: a static site needs a folder, not a web address")
        self._root = Path(path).expanduser().resolve()
        if self._root.exists() and not self._root.is_dir():
            raise InputError(f"KYAS_PUBLISHER_URL: {path}: not a folder")
        self._site = SiteWriter(setup.job, self._root)

    @property
    def address(self) -> str:
        return str(self._root)

    @_access()
    def open(self) -> None:
        self._site.folder.check_free(HOME)

    def find(self, entry_id: str, title: str) -> Remote | None:
        return self.read(self._remote(entry_id))

    @_access()
    def read(self, known: Remote) -> Remote | None:
        return known if self._site.folder.holds(self._site.path_of(known.id)) else None

    @_access()
    def upload(self, entry_id: str, picture: Picture, data: bytes) -> str:
        return self._site.add_picture(entry_id, picture, data)

    @_access()
    def create(self, post: Post) -> Remote:
        self._site.add(post)
        return self._remote(post.entry.entry_id)

    def update(self, remote: Remote, post: Post) -> Remote:
        return self.create(post)

    @_access()
    def withdraw(self, remote: Remote) -> None:
        self._site.folder.remove(self._site.path_of(remote.id))

    @_access()
    def discard(self, file: str) -> None:
        self._site.remove_picture(file)

    @_access()
    def finish(self, standing: Iterable[tuple[Remote, Post]]) -> None:
        self._site.rebuild(post for _, post in standing)

    def _remote(self, entry_id: str) -> Remote:
        return Remote(id=entry_id, url=(self._root / self._site.path_of(entry_id)).as_uri())
