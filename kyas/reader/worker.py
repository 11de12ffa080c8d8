"""The reader's process. It answers each document on its socket with what it has read of it."""

from __future__ import annotations

import gc
import pickle
import socket
import sys
from contextlib import suppress

from kyas.documents import Document
from kyas.reader.forecast import Forecaster

_CRAWL_ENDED = (EOFError, ConnectionError, pickle.UnpicklingError)


def answer(document: Document, forecaster: Forecaster | None) -> bytes:
    try:
        # Intake asks for the findings alone, and counts only the faults that those meet.
        findings = document.findings()
        foresees = forecaster if not document.noindex else None
        return pickle.dumps((findings, foresees and foresees.forecast(document)))
    except Exception:  # noqa: BLE001 - the crawl reads that page itself, and reports the fault
        return pickle.dumps(None)


def main() -> None:
    line = socket.socket(fileno=int(sys.argv[1]))
    with line, line.makefile("rb") as questions, suppress(*_CRAWL_ENDED):
        job, sites, classifies, extracts = pickle.load(questions)
        forecaster = Forecaster(job, sites, extracts=extracts) if classifies else None
        gc.freeze()
        gc.set_threshold(10_000)
        line.sendall(pickle.dumps(None))
        while True:
            line.sendall(answer(pickle.load(questions), forecaster))


if __name__ == "__main__":
    main()
