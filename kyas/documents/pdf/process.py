"""Splits a PDF in a child process, and reads its units on demand."""

import json
import os
import selectors
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Self

from kyas.documents.document import Document
from kyas.documents.pdf.markup import HEADERS, link_to
from kyas.documents.pdf.options import DamagedError, PdfOptions, UnreadableError


class Splitter:
    """Iterates over a PDF's units. The child waits for the reader, so units do not pile up.

    Reading raises UnreadableError for a bad file, and OSError for a fault of this machine."""

    def __init__(self, pdf: Document, options: PdfOptions, cache: Path | None = None) -> None:
        self.finished = False
        self.note: str | None = None  # on pages that could not be read
        self.unread_pages: frozenset[int] = frozenset()
        self._url = pdf.url
        self._options = options
        self._page = 0
        self._lines: deque[bytes] = deque()
        self._rest = b""
        with TemporaryFile() as request:
            header = {"options": asdict(options), "cache": str(cache) if cache else None}
            request.writelines([json.dumps(header).encode(), b"\n", pdf.body])
            request.seek(0)
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "kyas.documents.pdf.worker"],
                stdin=request,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # we may be in an egg
                start_new_session=True,  # Ctrl-C is for the crawl, and must not look like a crash
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[Document]:
        while not self.finished:
            yield from self.take(1, 60)

    def take(self, limit: int, seconds: float) -> list[Document]:
        """Return up to `limit` units that are ready within `seconds`."""
        units: list[Document] = []
        deadline = time.monotonic() + seconds
        while len(units) < limit and not self.finished:
            message = self._receive(deadline)
            match message:
                case None:
                    break
                case {"reading": page}:
                    self._page = page
                case {"page": page, "nth": nth, "html": html}:
                    body = html.encode(errors="replace")
                    units.append(Document(link_to(self._url, page, nth), body, HEADERS))
                case {"end": note, "unread": unread}:
                    self.finished = True
                    self.note = note or None
                    self.unread_pages = frozenset(unread)
                case {"unreadable": reason, "damaged": damaged}:
                    raise (DamagedError if damaged else UnreadableError)(reason)
                case _:
                    raise OSError(f"the PDF reader failed: {message['failure']}")
        return units

    def close(self) -> None:
        assert self._process.stdout
        if self._process.returncode is None:
            self._kill_group()
        self._process.stdout.close()
        self._process.wait()

    def _kill_group(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)  # Tesseract too

    def _receive(self, deadline: float) -> Any:
        pipe = self._process.stdout
        assert pipe
        while not self._lines:
            with selectors.DefaultSelector() as selector:
                selector.register(pipe, selectors.EVENT_READ)
                left = deadline - time.monotonic()
                if left <= 0 or not selector.select(left):
                    return None
            chunk = os.read(pipe.fileno(), 1 << 16)
            if not chunk:
                raise self._exit_error()
            *whole, self._rest = (self._rest + chunk).split(b"\n")
            self._lines.extend(whole)
        return json.loads(self._lines.popleft())

    def _exit_error(self) -> Exception:
        status = self._process.wait()
        self._kill_group()
        place = f"page {self._page}" if self._page else "opening it"
        if status == -signal.SIGALRM:
            return DamagedError(f"{place} took over {self._options.timeout:g} s (KYAS_PDF_TIMEOUT)")
        if status >= 0 or -status in (signal.SIGKILL, signal.SIGTERM):
            return OSError(f"the PDF reader ended with status {status}")
        limit = f"{self._options.memory_mb} MB (KYAS_PDF_MEMORY_MB)"
        return DamagedError(f"{place} crashed the reader, or needs over {limit}")
