"""Reads saved pages: WARC files, loose files and folders of them."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from os import SEEK_END
from pathlib import Path
from tempfile import TemporaryFile

from kyas.documents.document import Document
from kyas.documents.listings import GZIP_MAGIC, gunzip
from kyas.documents.warc import MAX_RECORD_SIZE, WarcRecord, read_records
from kyas.errors import InputError
from kyas.utils.urls import normalise

_Report = Callable[[str], None]
_Place = tuple[int, int]  # the number of a file, and of a capture in it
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

    With `history`, earlier captures come first, including those of status 304.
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
    newest: dict[str, tuple[float, _Place]] = {}
    for place, record in _placed(files, on_problem):
        if record.status != 304:  # that only says that the capture before it still stands
            key, stamp = _key(record), (record.fetched_at, place)
            newest[key] = max(stamp, newest.get(key, stamp))
    for _, record in _read_again(files, {place for _, place in newest.values()}):
        yield _from_record(record)


def _history(files: list[Path], on_problem: _Report) -> Iterator[Capture]:
    """Yield each URL's captures oldest first. One that is read too soon waits in a file."""
    files = sorted(files, key=_first_date)  # so that few have to wait
    turns = _turns(files, on_problem)
    wanted = {place for places in turns.values() for place in places}
    with TemporaryFile() as spool:
        early: dict[_Place, int] = {}  # with its offset in the spool
        for place, record in _read_again(files, wanted):
            places = turns[_key(record)]
            if place != places[-1]:
                early[place] = spool.seek(0, SEEK_END)
                pickle.dump(record, spool)
                continue
            places.pop()
            yield _from_record(record)
            while places and places[-1] in early:
                spool.seek(early.pop(places.pop()))
                yield _from_record(pickle.load(spool))


def _turns(files: list[Path], on_problem: _Report) -> dict[str, list[_Place]]:
    """Return the places of each URL's captures, the oldest last."""
    found = defaultdict(list)
    for place, record in _placed(files, on_problem):
        found[_key(record)].append((record.fetched_at, record.status == 304, place))
    turns = {}
    unfounded = 0
    for key, captures in found.items():
        captures.sort(reverse=True)
        while captures and captures[-1][1]:
            captures.pop()
            unfounded += 1
        turns[key] = [place for _, _, place in captures]
    if unfounded:
        on_problem(f"captures of status 304 with no earlier page to confirm: {unfounded:,}")
    return turns


def _first_date(file: Path) -> float:
    with suppress(OSError):  # `_records` reports it
        if _is_warc(file):
            return next((record.fetched_at for record in read_records(file, lambda _: None)), inf)
    return inf


def _placed(files: list[Path], on_problem: _Report) -> Iterator[tuple[_Place, WarcRecord]]:
    for number, file in enumerate(files):
        for index, record in enumerate(_records(file, on_problem)):
            yield (number, index), record


def _read_again(files: list[Path], wanted: set[_Place]) -> Iterator[tuple[_Place, WarcRecord]]:
    return (each for each in _placed(files, lambda _: None) if each[0] in wanted)


def _key(record: WarcRecord) -> str:
    return normalise(record.url) or record.url


def _records(file: Path, on_problem: _Report) -> Iterator[WarcRecord]:
    try:
        if _is_warc(file):
            yield from read_records(file, on_problem)
        elif _suffix(file) == ".warc":
            on_problem(f"{file}: not a WARC file")
        elif record := _from_file(file, on_problem):
            yield record
    except OSError as error:
        on_problem(f"{file}: {error.strerror}")


def _from_record(record: WarcRecord) -> Capture:
    document = Document(record.url, record.body(), record.headers)
    if record.is_truncated:
        document.problems["truncated_capture"] = 1
    return Capture(document, record.status, record.fetched_at)


def _from_file(file: Path, on_problem: _Report) -> WarcRecord | None:
    body, whole = _read(file, MAX_RECORD_SIZE + 1)
    if len(body) > MAX_RECORD_SIZE:
        on_problem(f"{file}: {_TOO_LARGE}")
        return None
    if not whole:
        on_problem(f"{file}: damaged; only its start was read")
    headers = {"content-type": _CONTENT_TYPES.get(_suffix(file), "")}
    document = Document(file.resolve().as_uri(), body, headers)
    url = document.canonical or normalise(document.meta.get("og:url", "")) or document.url
    return WarcRecord(url, file.stat().st_mtime, 200, headers, body, is_truncated=not whole)
