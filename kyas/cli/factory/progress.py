"""Shows a factory step that runs in a child process."""

import os
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from subprocess import Popen
from threading import Thread
from typing import Any

from rich.console import Console

from kyas.factory import Factory
from kyas.factory.models import Event
from kyas.factory.report import count_noun
from kyas.utils.formatting import printable

POLL_SECONDS = 0.3
MAX_LOG_LINES = 12
STOPPED = "Stopped. Run the same command to resume."


@contextmanager
def supervising(child: Popen[bytes]) -> Iterator[None]:
    """Pass SIGTERM on to a child process. Ctrl-C reaches it from the terminal."""
    previous = signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    try:
        yield
    except KeyboardInterrupt:
        child.wait()
        raise
    except BaseException:
        child.terminate()
        raise
    finally:
        signal.signal(signal.SIGTERM, previous)


def follow(
    factory: Factory, session_id: int, start: Callable[[int], Popen[bytes]], console: Console
) -> dict[str, Any] | None:
    """Show a step's progress, and return the data of its `done` event if it finished.

    `start` is given a pipe for the child's standard error, which is printed above the spinner."""
    after = factory.sessions.last_event_id(session_id)
    done = None
    lines = 0
    read_end, write_end = os.pipe()
    with os.fdopen(read_end, errors="replace") as errors:
        try:
            child = start(write_end)
        finally:
            os.close(write_end)
        relay = Thread(target=_relay, args=(errors, console), daemon=True)
        relay.start()
        with supervising(child), console.status("Starting") as status:
            for event in _events(factory, session_id, after, child):
                if event is None:
                    status.update(_progress_line(factory, session_id))
                elif event.type == "done":
                    done = event.data
                elif event.type == "log" and event.data["level"] != "error":  # the child prints it
                    lines += 1
                    if lines <= MAX_LOG_LINES:
                        console.print(f"  {printable(event.data['message'])}", style="dim")
                    elif lines == MAX_LOG_LINES + 1:
                        console.print(f"  More is in `kyas factory log {session_id}`", style="dim")
        relay.join()
    if child.returncode < 0:
        console.print(f"error: the process that fetched was killed (signal {-child.returncode})")
    if done and done["reason"] == "shutdown":
        console.print(STOPPED)
    return done if done and done["reason"] == "finished" else None


def _events(
    factory: Factory, session_id: int, after: int, child: Popen[bytes]
) -> Iterator[Event | None]:
    """Yield events until the child has ended, and None before each pause."""
    while True:
        has_ended = child.poll() is not None
        if events := factory.sessions.events(session_id, after, 1000, with_urls=False):
            yield from events
            after = events[-1].id
        elif has_ended:
            return
        yield None
        time.sleep(0 if has_ended else POLL_SECONDS)


def _relay(lines: Iterable[str], console: Console) -> None:
    for line in lines:
        console.print(line, end="")


def _progress_line(factory: Factory, session_id: int) -> str:
    found = factory.sessions.get(session_id).discovery.url_count
    read = factory.sessions.count_samples(session_id)
    return f"{count_noun(found, 'URL')} found, {count_noun(read, 'page')} read"
