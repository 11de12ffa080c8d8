"""The processes that fetch for the server. They outlast a request, and end with the server."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Hashable
from subprocess import Popen
from tempfile import TemporaryFile
from threading import Lock, Thread
from typing import IO

from kyas.errors import BusyError

MOST = 4
GRACE_SECONDS = 10.0  # between asking them to stop and killing them


class Children:
    def __init__(self) -> None:
        self._lock = Lock()
        self._running: dict[Hashable, tuple[Popen[bytes], Thread]] = {}
        self._closed = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._running

    def check_room(self) -> None:
        if self._closed:
            raise BusyError("the server is stopping")
        if len(self._running) >= MOST:
            raise BusyError(f"{MOST} sites are being fetched already; wait for one, or pause it")

    def start(
        self,
        key: Hashable,
        spawn: Callable[[int], Popen[bytes]],
        ended: Callable[[str | None], None],
    ) -> bool:
        """False if one runs under this key. `spawn` is given the child's standard error, and
        `ended` is told why it failed, if it did."""
        with self._lock:
            if key in self._running:
                return False
            self.check_room()
            errors = TemporaryFile()  # noqa: SIM115 - `_reap` closes it
            try:
                child = spawn(errors.fileno())
            except BaseException:
                errors.close()
                raise
            reaper = Thread(target=self._reap, args=(key, child, errors, ended), daemon=True)
            self._running[key] = child, reaper
            reaper.start()
        return True

    def close(self) -> None:
        """All their progress is stored, so even one that must be killed can be resumed."""
        with self._lock:
            self._closed = True
            running = list(self._running.values())
        for child, _ in running:
            child.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for child, reaper in running:
            reaper.join(max(deadline - time.monotonic(), 0))
            child.kill()
            reaper.join()

    def _reap(
        self,
        key: Hashable,
        child: Popen[bytes],
        errors: IO[bytes],
        ended: Callable[[str | None], None],
    ) -> None:
        try:
            with errors:
                status = child.wait()
                ended(_cause(status, errors) if status and not self._closed else None)
        finally:
            with self._lock:
                del self._running[key]


def _cause(status: int, errors: IO[bytes]) -> str:
    if status < 0:
        return f"the process that fetched was killed (signal {-status})"
    errors.seek(max(errors.seek(0, os.SEEK_END) - 4000, 0))
    lines = errors.read().decode(errors="replace").replace("\0", "").strip().splitlines()
    told = [line.removeprefix("error: ") for line in lines if line.startswith("error: ")] or lines
    return told[-1][:500] if told else f"the process that fetched ended with status {status}"
