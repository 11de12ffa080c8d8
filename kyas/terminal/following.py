"""Shows a factory step that runs in a child process, and asks about its doubtful groups."""

from __future__ import annotations

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import Popen
from typing import Any

from rich.console import Console
from rich.text import Text

from kyas.errors import InputError
from kyas.factory import Factory
from kyas.factory.models import PathGroup, Session
from kyas.factory.verdicts import samples_of
from kyas.jobs import load_job
from kyas.jobs.groups import AUTO, shapes_by_domain
from kyas.reports.factory import counted, group_lines
from kyas.reports.lines import printable

POLL_SECONDS = 0.2
MAX_LOG_LINES = 12


@contextmanager
def minding(child: Popen[bytes]) -> Iterator[None]:
    """A terminal's Ctrl-C reaches the child by itself, and SIGTERM is passed on."""
    earlier = signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    try:
        yield
    except KeyboardInterrupt:
        child.wait()
        raise
    except BaseException:
        child.terminate()
        raise
    finally:
        signal.signal(signal.SIGTERM, earlier)


def follow(
    factory: Factory, session_id: int, after: int, child: Popen[bytes], console: Console
) -> dict[str, Any] | None:
    """The data of the step's `done` event; None unless it ran to its end."""
    done, lines = None, 0
    with minding(child), console.status("Starting") as status:
        while True:
            has_ended = child.poll() is not None
            events = factory.sessions.events(session_id, after, 1000, with_urls=False)
            for event in events:
                after = event.id
                if event.type == "done":
                    done = event.data
                elif event.type == "log" and event.data["level"] != "error":  # the child prints it
                    if (lines := lines + 1) <= MAX_LOG_LINES:
                        console.print(Text(f"  {printable(event.data['message'])}", "dim"))
                    elif lines == MAX_LOG_LINES + 1:
                        console.print(f"  More is in `kyas factory log {session_id}`", style="dim")
            if has_ended and not events:
                break
            if console.is_terminal:
                found = factory.sessions.get(session_id).discovery.url_count
                read = len(factory.sessions.samples(session_id))
                status.update(f"{counted(found, 'URL')} found, {counted(read, 'page')} read")
            time.sleep(0 if has_ended else POLL_SECONDS)
    if child.returncode < 0:
        console.print(f"error: the process that fetched was killed (signal {-child.returncode})")
    return done if done and done["reason"] == "finished" else None


def review(factory: Factory, session: Session, console: Console) -> None:
    """Each answer is stored at once. At the end of input, the other groups stay as they are."""
    samples = factory.sessions.samples(session.id)
    domains = ", ".join(shapes_by_domain(load_job(session.job)))
    console.print(f"\nDomains: {domains}")
    console.print("Or: auto (detect each page), none (only follow links), skip (do not fetch)")
    for group in session.path_groups:
        if group.needs_review:
            console.print()
            for line in group_lines(group, samples_of(group, samples)):
                console.print(line, no_wrap=True, overflow="ellipsis", soft_wrap=False)
            try:
                _ask(factory, session, group, console)
            except EOFError:
                console.print()
                return


def _ask(factory: Factory, session: Session, group: PathGroup, console: Console) -> None:
    proposal = group.detected_domain if group.colour != "amber" else None
    while True:
        answer = console.input(Text(f"Crawl it as [{proposal or AUTO}]: ")).strip()
        try:
            if proposal and not answer:
                factory.accept(session.id, group.id)
            else:
                factory.override(session.id, group.id, answer or AUTO)
        except InputError as error:
            console.print(Text(printable(str(error))))
        else:
            return
