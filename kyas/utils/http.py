"""What HTTP means, for the crawler and for service clients alike."""

import time
from collections.abc import Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Protocol

PRODUCT_TOKEN = "kyas"  # by which robots.txt and robots tags address us
REDIRECTS = frozenset({301, 302, 303, 307, 308})


class Pacer(Protocol):
    """Keeps the requests that Scrapy does not make to each host's delay."""

    def wait(self, name: str) -> float:
        """Return the seconds until the host may be asked."""

    def reserve(self, name: str) -> float:
        """Take the host's next turn, and return the seconds until it."""

    def set_crawl_delay(self, name: str, seconds: float) -> None:
        """Keep to the Crawl-delay of the host's robots.txt."""

    def postpone(self, name: str, seconds: float) -> None:
        """Leave the host alone for as long as its Retry-After asks."""


def parse_retry_after(value: str, date: str = "") -> float | None:
    """Return the seconds that a Retry-After value asks for, or None if it is invalid.

    A date counts from the reply's own `Date`, since the host's clock may differ from ours."""
    value = value.strip()
    if value.isascii() and value.replace(".", "", 1).isdigit():
        return float(value)
    then = _timestamp(value)
    if then is None:
        return None
    return max(0.0, then - (_timestamp(date) or time.time()))


def retry_after(headers: Mapping[str, str]) -> float:
    """Return the seconds to wait, or 0 if the header is missing or invalid."""
    return parse_retry_after(headers.get("retry-after", "")) or 0.0


def _timestamp(text: str) -> float | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
