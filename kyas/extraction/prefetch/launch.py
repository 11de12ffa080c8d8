"""Starts the reader's process. This imports little, so that a command can start it first."""

import os
import socket
import struct
import subprocess
import sys
from contextlib import suppress

BUFFER = 1 << 22
LENGTH = struct.Struct("!Q")  # of an answer, sent before it
UNPACED = 0.02  # seconds: with a shorter delay, even one host keeps a crawl busy

Launched = tuple[subprocess.Popen[bytes], socket.socket]

_ahead: list[Launched] = []


def has_spare_core() -> bool:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (cores or 1) > 1


def launch_ahead() -> None:
    """Start a process for the next `launch`, so that its imports overlap with the crawl's."""
    if has_spare_core():
        with suppress(OSError):
            _ahead.append(launch())


def launch() -> Launched:
    """Return a reader process and its socket. It ends when the socket is closed."""
    if _ahead:
        return _ahead.pop()
    ours, theirs = socket.socketpair()
    with theirs:
        for end in (ours, theirs):
            with suppress(OSError):  # some systems refuse a size above their limit
                end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER)
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "kyas.extraction.prefetch.worker", str(theirs.fileno())],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # we may be in an egg
            start_new_session=True,  # Ctrl-C is for the crawl
        )
    return process, ours
