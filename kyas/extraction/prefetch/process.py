"""The crawl's end of the reader's process."""

import asyncio
import copyreg
import logging
import pickle
import zipfile
from io import BytesIO
from typing import Any

from kyas.documents import Document
from kyas.extraction.prefetch.launch import BUFFER, LENGTH, launch
from kyas.extraction.prefetch.results import LinkUnpacker, prefetched
from kyas.jobs import Job
from kyas.jobs.sites import Sites

logger = logging.getLogger(__name__)


class ReaderProcess:
    """Reads documents in a second process. The crawl itself reads any that it has not.

    Documents are sent without waiting, so that the process has its next page at hand, and their
    answers come in the same order. The socket is private to the two, so pickle is safe."""

    def __init__(
        self,
        job: Job,
        sites: Sites,
        *,
        classifies: bool,
        extracts: bool,
        known_names: frozenset[str] = frozenset(),
    ) -> None:
        self.is_ready = False
        self._ended = False
        self._links = LinkUnpacker()
        self._lock = asyncio.Lock()  # to take an answer; it is given in the order asked
        self._process, self._socket = launch()
        setup = (job, sites, classifies, extracts, known_names)
        self._starting = asyncio.ensure_future(self._start(setup))

    async def read(self, document: Document) -> bool:
        """Fill in a document that nothing has read yet, and return whether that worked."""
        # Shielded, since each answer must be taken for the next to reach its own document.
        return await asyncio.shield(self._fill(document))

    async def close(self) -> None:
        self._end()
        await self._starting
        self._writer.transport.abort()
        await asyncio.to_thread(self._process.wait)

    async def _start(self, setup: object) -> None:
        streams = await asyncio.open_connection(sock=self._socket, limit=BUFFER)
        self._reader, self._writer = streams
        await self._ask(setup)
        self.is_ready = not self._ended

    async def _fill(self, document: Document) -> bool:
        await self._starting
        answer = await self._ask(document)
        if not answer:
            return False
        findings, result = answer
        document.adopt(findings | {"links": self._links.unpack(findings["links"])})
        if result:
            prefetched[document] = result
        return True

    async def _ask(self, message: object) -> Any:
        if self._ended:
            return None
        try:
            self._writer.write(_pickled(message))
            async with self._lock:
                [length] = LENGTH.unpack(await self._reader.readexactly(LENGTH.size))
                return pickle.loads(await self._reader.readexactly(length))
        except Exception:
            if not self._ended:
                logger.warning("The process that reads pages ahead has ended; going on without it")
                logger.debug("Traceback of that failure", exc_info=True)
            self._end()
            return None

    def _end(self) -> None:
        self._ended = True
        self.is_ready = False
        self._process.kill()


def _pickled(message: object) -> bytes:
    file = BytesIO()
    pickler = pickle.Pickler(file)
    pickler.dispatch_table = copyreg.dispatch_table | {  # a job's files may lie in an egg
        zipfile.Path: lambda path: (zipfile.Path, (path.root.filename, path.at))
    }
    pickler.dump(message)
    return file.getvalue()
