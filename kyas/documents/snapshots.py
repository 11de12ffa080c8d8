"""Writes the WARC files in which a crawl keeps what it fetched."""

import re
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from http.client import responses
from io import BytesIO
from pathlib import Path

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import BufferWARCWriter

from kyas.utils.urls import host_of

SNAPSHOTS = "snapshots"
PRIVATE_HEADER = "x-kyas-private"  # added to the capture of a private page, for its replay

_TRANSPORT_HEADERS = frozenset({"content-encoding", "content-length", "transfer-encoding"})
_SECRET_HEADER = re.compile(r"cookie|authorization|authentication|token|api-?key")


def snapshot_folder(home: Path, job: str) -> Path:
    return home.expanduser() / SNAPSHOTS / job


def site_folder(snapshots: Path, url: str) -> Path:
    return snapshots / (host_of(url).replace(":", "_") or "_")


class SnapshotWriter:
    """Writes `folder/<host>/<run>.warc.gz`. Each record is appended whole; no file stays open."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name = f"{datetime.now(UTC):%Y%m%dT%H%M%S}-{secrets.token_hex(4)}.warc.gz"

    def write(
        self,
        url: str,
        status: int,
        headers: Mapping[str, str],
        body: bytes,
        fetched_at: float | None = None,
    ) -> None:
        """Store a response whose body is already decoded."""
        kept = [
            (name, line)
            for name, value in headers.items()
            if name.lower() not in _TRANSPORT_HEADERS and not _SECRET_HEADER.search(name.lower())
            for line in value.splitlines()
        ]
        writer = BufferWARCWriter(gzip=True, warc_version="1.1")  # 1.1 dates have microseconds
        moment = datetime.fromtimestamp(fetched_at, UTC) if fetched_at else datetime.now(UTC)
        record = writer.create_warc_record(
            re.sub(r"^(\w+://)[^/?#]*@", r"\1", url),
            "response",
            payload=BytesIO(body),
            length=len(body),
            warc_headers_dict={"WARC-Date": f"{moment:%Y-%m-%dT%H:%M:%S.%fZ}"},
            http_headers=StatusAndHeaders(
                f"{status} {responses.get(status, 'Unknown')}", kept, protocol="HTTP/1.1"
            ),
        )
        writer.write_record(record)
        folder = site_folder(self._folder, url)
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / self._name).open("ab") as file:
            file.write(writer.get_contents())
