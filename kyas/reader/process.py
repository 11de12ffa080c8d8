"""The crawl's end of the reader's process."""

from __future__ import annotations

import copyreg
import logging
import pickle
import zipfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from typing import Any

from kyas.documents import Document
from kyas.jobs import Job
from kyas.jobs.sites import Sites
from kyas.reader.forecast import forecasts
from kyas.reader.launch import BUFFER, launch

logger = logging.getLogger(__name__)


class Reader:
    """Only ever saves work: a document that it has not read is read by the crawl as usual.

    One thread sends and another takes the answers, which come in the same order, so that the
    process has its next page at hand. The socket is private to the two, so pickle is safe."""

    def __init__(self, job: Job, sites: Sites, *, classifies: bool, extracts: bool) -> None:
        self.is_ready = False
        self._closed = False
        self._process, self._line = launch()
        self._answers = self._line.makefile("rb", BUFFER)
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._sender.submit(self._send, (job, sites, classifies, extracts))
        self._receiver.submit(self._await_start)

    def read(self, document: Document) -> Future[bool]:
        """Fills in a document that nothing has read yet, and says whether it did."""
        self._sender.submit(self._send, document)
        return self._receiver.submit(self._fill, document)

    def close(self) -> None:
        self._closed, self.is_ready = True, False
        self._process.kill()
        self._sender.shutdown()
        self._receiver.shutdown()
        self._answers.close()
        self._line.close()
        self._process.wait()

    def _send(self, message: object) -> None:
        try:
            self._line.sendall(_pickled(message))
        except Exception:  # no answer would come
            logger.debug("Could not reach the reader", exc_info=True)
            self._process.kill()

    def _await_start(self) -> None:
        with suppress(EOFError):
            self._receive()
            self.is_ready = True

    def _fill(self, document: Document) -> bool:
        with suppress(EOFError):
            if answer := self._receive():
                findings, forecast = answer
                document.adopt(findings)
                if forecast:
                    forecasts[document] = forecast
                return True
        return False

    def _receive(self) -> Any:
        try:
            return pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            if not self._closed:
                logger.warning("The process that reads pages ahead has ended; going on without it")
            self._closed, self.is_ready = True, False
            self._process.kill()
            raise EOFError from None


def _pickled(message: object) -> bytes:
    pickler = pickle.Pickler(file := BytesIO())
    pickler.dispatch_table = copyreg.dispatch_table | {  # a job's files may lie in an egg
        zipfile.Path: lambda path: (zipfile.Path, (path.root.filename, path.at))
    }
    pickler.dump(message)
    return file.getvalue()
