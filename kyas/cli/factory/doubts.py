"""Asks a person about a session's doubtful groups."""

from __future__ import annotations

from rich.console import Console
from rich.text import Text

from kyas.errors import InputError
from kyas.factory import Factory
from kyas.factory.models import FactorySession, PathGroup
from kyas.factory.report import group_lines
from kyas.factory.verdicts import samples_of
from kyas.jobs.group_checks import shapes_by_domain
from kyas.jobs.groups import AUTO
from kyas.utils.formatting import printable


def review(factory: Factory, session: FactorySession, console: Console) -> None:
    """Each answer is stored at once. At the end of input, the other groups stay as they are."""
    samples = factory.sessions.samples(session.id)
    domains = ", ".join(shapes_by_domain(factory.job(session)))
    console.print(f"\nDomains: {domains}", soft_wrap=False)
    console.print("Or: auto (detect each page), none (only follow links), skip (do not fetch)")
    for group in session.doubtful:
        console.print()
        for line in group_lines(group, samples_of(group, samples)):
            console.print(line, no_wrap=True, overflow="ellipsis", soft_wrap=False)
        try:
            _ask(factory, session, group, console)
        except EOFError:
            console.print()
            return


def _ask(factory: Factory, session: FactorySession, group: PathGroup, console: Console) -> None:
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
