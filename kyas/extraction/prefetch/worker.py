"""The reader's process. It answers each document on its socket with what it has read of it."""

import gc
import pickle
import socket
import sys
from contextlib import suppress
from typing import Any

from kyas.documents import Document
from kyas.documents.dates import weekdays
from kyas.extraction.prefetch.launch import LENGTH
from kyas.extraction.prefetch.results import LinkPacker, Prefetcher
from kyas.utils.urls import site_of

_CRAWL_ENDED = (EOFError, ConnectionError, pickle.UnpicklingError)


class ReaderWorker:
    def __init__(self, prefetcher: Prefetcher | None) -> None:
        self._prefetcher = prefetcher
        self._links = LinkPacker()

    def answer(self, document: Document) -> bytes:
        try:
            return pickle.dumps(self._read(document))
        except Exception:  # noqa: BLE001 - the crawl reads that page itself, and reports the fault
            self._links = LinkPacker()
            return pickle.dumps(None)

    def _read(self, document: Document) -> Any:
        # Intake asks for the findings alone, and counts only the faults that those meet.
        findings = document.findings()
        findings["links"] = self._links.pack(findings["links"])
        if self._prefetcher is None or document.noindex:
            return findings, None
        return findings, self._prefetcher.prefetch(document)


def _warm_up() -> None:
    """Load what the first page would wait for, while the crawl is still starting."""
    site_of("http://www.example.org/")
    weekdays()


def main() -> None:
    sock = socket.socket(fileno=int(sys.argv[1]))

    def send(message: bytes) -> None:
        sock.sendall(LENGTH.pack(len(message)) + message)

    _warm_up()
    with sock, sock.makefile("rb") as incoming, suppress(*_CRAWL_ENDED):
        job, sites, classifies, extracts, known_names = pickle.load(incoming)
        prefetcher = Prefetcher(job, sites, known_names, extracts=extracts) if classifies else None
        worker = ReaderWorker(prefetcher)
        gc.freeze()
        gc.set_threshold(10_000)
        send(pickle.dumps(None))
        while True:
            send(worker.answer(pickle.load(incoming)))


if __name__ == "__main__":
    main()
