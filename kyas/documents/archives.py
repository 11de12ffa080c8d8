"""Reads saved pages: WARC files, loose files and folders of them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path

from kyas.documents.document import Document
from kyas.documents.listings import GZIP_MAGIC, gunzip
from kyas.documents.warc import MAX_RECORD_SIZE, WarcRecord, read_records
from kyas.errors import InputError
from kyas.utils.urls import normalise

_Report = Callable[[str], None]
_CONTENT_TYPES = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), "text/html"),
    ".txt": "text/plain",
    ".pdf": "application/pdf",
}
_KINDS = "a WARC, HTML, text or PDF file"
_TOO_LARGE = f"larger than {MAX_RECORD_SIZE >> 20} MiB, unpacked; left out"


@dataclass(frozen=True, slots=True)
class Capture:
    document: Document
    status: int
    fetched_at: float  # seconds since the epoch


def read_archive(path: Path, on_problem: _Report, *, history: bool = False) -> Iterator[Capture]:
    """Return the newest capture of each URL. Files are read twice, so no bodies pile up.

    With `history`, earlier captures in WARC files come first, including those of status 304.
    """
    try:
        if path.is_dir():
            files = [file for file in sorted(path.rglob("*")) if _is_readable(file)]
            if not files:
                raise InputError(f"{path}: the folder does not hold {_KINDS}")
        elif path.stat().st_size == 0:
            raise InputError(f"{path}: the file is empty")
        elif _is_warc(path) or _is_page(path):
            files = [path]
        else:
            raise InputError(f"{path}: not {_KINDS}")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    read = _history if history else _newest
    return _within_limit(read(files, on_problem), on_problem)


def _within_limit(captures: Iterator[Capture], on_problem: _Report) -> Iterator[Capture]:
    """Drop oversized captures, whose size is known only once they are unpacked."""
    for capture in captures:
        if len(capture.document.body) > MAX_RECORD_SIZE:
            on_problem(f"{capture.document.url}: {_TOO_LARGE}")
        else:
            yield capture


def _suffix(file: Path) -> str:
    return Path(file.name.lower().removesuffix(".gz")).suffix


def _is_readable(file: Path) -> bool:
    wanted = _suffix(file) in (".warc", *_CONTENT_TYPES)
    return wanted and not file.name.startswith(".") and not file.is_dir()


def _read(file: Path, limit: int) -> tuple[bytes, bool]:
    """Return the first `limit` bytes, unpacked, and whether that is the whole file."""
    with file.open("rb") as stream:
        data = stream.read(limit)
    return gunzip(data, limit) if data.startswith(GZIP_MAGIC) else (data, len(data) < limit)


def _is_warc(file: Path) -> bool:
    return _read(file, 4096)[0].startswith(b"WARC/")


def _is_page(file: Path) -> bool:
    media = Document("", _read(file, 4096)[0]).media
    return media in ("html", "pdf") or (media != "other" and _suffix(file) in _CONTENT_TYPES)


def _newest(files: list[Path], on_problem: _Report) -> Iterator[Capture]:
    newest: dict[str, tuple[float, int, int]] = {}
    for number, file in enumerate(files):
        for place, (url, fetched_at, _) in enumerate(_captures(file, on_problem)):
            key = normalise(url) or url
            stamp = (fetched_at, number, place)
            newest[key] = max(stamp, newest.get(key, stamp))
    wanted = {stamp[1:] for stamp in newest.values()}
    for number, file in enumerate(files):
        for place, (_, _, load) in enumerate(_captures(file, lambda _: None)):
            if (number, place) in wanted:
                yield load()


def _history(files: list[Path], on_problem: _Report) -> Iterator[Capture]:
    """Yield captures, the oldest file first. Skip those older than one already yielded."""
    starts = {file: _first_date(file) for file in files}
    warcs = {file: start for file, start in starts.items() if start is not None}
    latest: dict[str, float] = {}

    def is_next(url: str, status: int, fetched_at: float) -> bool:
        key = normalise(url) or url
        if fetched_at < latest.get(key, inf if status == 304 else -inf):
            return False
        if status != 304:
            latest[key] = fetched_at
        return True

    for file in sorted(warcs, key=warcs.__getitem__):
        records = read_records(file, on_problem)
        yield from (_from_record(r) for r in records if is_next(r.url, r.status, r.fetched_at))
    others = _newest([file for file in files if file not in warcs], on_problem)
    yield from (c for c in others if is_next(c.document.url, c.status, c.fetched_at))


def _first_date(file: Path) -> float | None:
    with suppress(OSError):  # `_newest` reports it
        if _is_warc(file):
            return next((record.fetched_at for record in read_records(file, lambda _: None)), None)
    return None


def _captures(
    file: Path, on_problem: _Report
) -> Iterator[tuple[str, float, Callable[[], Capture]]]:
    try:
        if _is_warc(file):
            # A 304 only says that the capture before it still stands.
            for record in (r for r in read_records(file, on_problem) if r.status != 304):
                yield record.url, record.fetched_at, partial(_from_record, record)
        elif _suffix(file) == ".warc":
            on_problem(f"{file}: not a WARC file")
        elif capture := _from_file(file, on_problem):
            yield capture.document.url, capture.fetched_at, lambda: capture
    except OSError as error:
        on_problem(f"{file}: {error.strerror}")


def _from_record(record: WarcRecord) -> Capture:
    document = Document(record.url, record.body(), record.headers)
    return Capture(document, record.status, record.fetched_at)


def _from_file(file: Path, on_problem: _Report) -> Capture | None:
    body, whole = _read(file, MAX_RECORD_SIZE + 1)
    if len(body) > MAX_RECORD_SIZE:
        on_problem(f"{file}: {_TOO_LARGE}")
        return None
    if not whole:
        on_problem(f"{file}: damaged; only its start was read")
    headers = {"content-type": _CONTENT_TYPES.get(_suffix(file), "")}
    document = Document(file.resolve().as_uri(), body, headers)
    if stated := document.canonical or normalise(document.meta.get("og:url", "")):
        document = Document(stated, body, headers)
    return Capture(document, 200, file.stat().st_mtime)
