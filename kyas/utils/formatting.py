"""Lines that a crawl's summary and the commands have in common."""

import re
from collections.abc import Mapping
from datetime import datetime

MAX_LINES = 10
COLOURS = {"green": "green", "yellow": "yellow", "amber": "dark_orange"}  # a detection's, for rich

_PLURAL = re.compile(r"\b(entries|(candidate|duplicate|listing|page|PDF|record|seed|unit|URL)s)\b")
_END_REASONS = {
    "finished": "nothing is left to do",
    "hosts_held": "only paused hosts remain",
    "budget_spent": "the job's page budget is spent",
    "shutdown": "it was interrupted",
    "paused": "its crawler was paused or archived",
    "killed": "its process was killed",
    "error": "it could not go on",
    "start_error": "its input could not be read",
}


def end_reason(reason: str) -> str:
    if reason.startswith("closespider_"):
        return f"it reached {reason.upper()}"
    return _END_REASONS.get(reason, reason)


def tally(counts: Mapping[str, int]) -> str:
    """Join counts as in "1,200 read, 3 gone", leaving out zeros."""
    return ", ".join(count_label(number, label) for label, number in counts.items() if number)


def count_label(number: int, label: str) -> str:
    """Return a number with its plural label, singular for 1."""
    return f"{number:,} {_PLURAL.sub(_singular, label) if number == 1 else label}"


def _singular(plural: re.Match[str]) -> str:
    return "entry" if plural[0] == "entries" else plural[0][:-1]


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def local_time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds).astimezone():%Y-%m-%d %H:%M}"


def printable(text: str) -> str:
    """Return crawled text on one line, without control characters."""
    return "".join(c if c.isprintable() else "\ufffd" for c in " ".join(text.split()))
