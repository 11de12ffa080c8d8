"""Reads WARC records, skipping damaged ones."""

import io
import mmap
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import brotli
from warcio.bufferedreaders import BufferedReader, ChunkedDataReader
from warcio.statusandheaders import StatusAndHeadersParser, StatusAndHeadersParserException

from kyas.documents.dates import parse_timestamp
from kyas.documents.listings import GZIP_MAGIC
from kyas.errors import describe

MAX_RECORD_SIZE = 128 << 20

_CHUNK = 1 << 14
_PACKED_START = re.compile(rb"\x1f\x8b\x08")
_PLAIN_START = re.compile(rb"WARC/1\.[01]\r?\n")
_NOT_PADDING = re.compile(rb"[^\s\0]")
_DAMAGE = (StatusAndHeadersParserException, EOFError, ValueError, zlib.error)


@dataclass(frozen=True, slots=True)
class WarcRecord:
    """A captured response."""

    url: str
    fetched_at: float
    status: int
    headers: dict[str, str]
    payload: bytes
    is_truncated: bool  # its archiver stopped the download

    def body(self) -> bytes:
        """Return the payload without transfer and content encodings, up to just past the limit."""
        stream: Any = io.BytesIO(self.payload)
        if "chunked" in self.headers.get("transfer-encoding", "").lower():
            stream = ChunkedDataReader(stream)
        encoding = self.headers.get("content-encoding", "").lower().removeprefix("x-")
        if encoding == "br":  # warcio cannot drive the `brotli` package
            return _unbrotli(stream.read())
        if encoding in BufferedReader.get_supported_decompressors():
            stream = BufferedReader(stream, decomp_type=encoding)
        return bytes(stream.read(MAX_RECORD_SIZE + 1))


def _unbrotli(data: bytes) -> bytes:
    try:
        return bytes(brotli.Decompressor().process(data, output_buffer_limit=MAX_RECORD_SIZE + 1))
    except brotli.error:  # some archivers decode the body and keep the header
        return data


def read_records(path: Path, on_damage: Callable[[str], None]) -> Iterator[WarcRecord]:
    """Yield the responses in a plain or gzipped WARC, resuming after a damaged one."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        packed = data[:2] == GZIP_MAGIC
        marker = _PACKED_START if packed else _PLAIN_START
        offset = 0
        in_damage = False
        while True:
            found = marker.search(data, offset)
            start = found.start() if found else len(data)
            if not in_damage and _NOT_PADDING.search(data, offset, start):
                on_damage(f"{path}: byte {offset}: damaged record skipped")
            if not found:
                return
            file.seek(start)
            try:
                if packed:
                    yield from _packed_records(file)
                elif record := _parse(file):
                    yield record
                offset = file.tell()
                in_damage = False
            except _DAMAGE as error:
                if not in_damage:
                    on_damage(f"{path}: byte {start}: damaged record skipped ({describe(error)})")
                offset = start + 1
                in_damage = True


def _packed_records(file: BinaryIO) -> Iterator[WarcRecord]:
    """Yield the records of a gzip member: usually one, or all if the file was packed whole."""
    stream = io.BufferedReader(_Member(file))
    while stream.peek(1):
        record = _parse(stream)
        stream.peek(1)  # reaches the checksum
        if record:
            yield record


class _Member(io.RawIOBase):
    """One gzip member, unpacked as it is read. It leaves the file at the member's end."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._stream = zlib.decompressobj(31)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = b""
        stream = self._stream
        while not data and not stream.eof:
            packed = stream.unconsumed_tail or self._file.read(_CHUNK)
            data = stream.decompress(packed, len(buffer))
            if stream.eof:
                self._file.seek(-len(stream.unused_data), io.SEEK_CUR)
            elif not packed and not data:
                raise EOFError("cut short")
        buffer[: len(data)] = data
        return len(data)


def _parse(stream: BinaryIO) -> WarcRecord | None:
    head = _read_head(stream)
    length = int(head.get_header("Content-Length") or "")
    if not 0 <= length <= MAX_RECORD_SIZE:
        raise ValueError("too large")
    block = io.BytesIO(stream.read(length))
    if stream.read(4) != b"\r\n\r\n":
        raise EOFError("cut short")
    kind = head.get_header("WARC-Type")
    url = (head.get_header("WARC-Target-URI") or "").strip("<>")
    if kind not in ("response", "resource") or not url.startswith(("http:", "https:")):
        return None
    status = 200
    headers = {"content-type": head.get_header("Content-Type") or ""}
    if kind == "response":
        http = StatusAndHeadersParser([], verify=False).parse(block)
        status = int(http.get_statuscode())
        headers = {}
        for name, value in http.headers:
            key = name.lower()
            headers[key] = f"{headers[key]}\n{value}" if key in headers else value
    fetched_at = parse_timestamp(head.get_header("WARC-Date") or "") or 0.0
    is_truncated = head.get_header("WARC-Truncated") is not None
    return WarcRecord(url, fetched_at, status, headers, block.read(), is_truncated)


def _read_head(stream: BinaryIO) -> Any:
    lines = [stream.readline(_CHUNK)]
    while lines[-1].strip():
        lines.append(stream.readline(_CHUNK))
    head = b"".join(lines)
    # A head that runs into the next record's would give its URL the wrong body.
    if not lines[-1] or _PLAIN_START.search(head, 1):
        raise EOFError("cut short")
    return StatusAndHeadersParser(["WARC/1.0", "WARC/1.1"]).parse(io.BytesIO(head))
