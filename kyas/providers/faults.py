"""Tells from an HTTP error whose fault it is, and how long it will last."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz

from kyas.providers.base import ProviderError, RejectedError

# Providers report these under several statuses, 400 and 429 among them.
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance", re.IGNORECASE)
_WRONG_KEY = re.compile(
    r"(invalid|incorrect)[ _]api[ _]key|api[ _]key[ _](not valid|invalid)", re.IGNORECASE
)
_FLAGGED = re.compile(r"moderation|flagged", re.IGNORECASE)


def http_fault(
    status: int, headers: Mapping[str, str], message: str
) -> ProviderError | RejectedError:
    detail = f"(HTTP {status}: {message})" if message else f"(HTTP {status})"
    if status == 402 or _NO_CREDIT.search(message):
        return ProviderError(f"out of credit {detail}", lasting=True)
    if status == 429:
        return ProviderError(f"rate-limited {detail}", retry_after=retry_after(headers))
    if status >= 500 or status in (408, 409):
        return ProviderError(f"failing {detail}", retry_after=retry_after(headers))
    if status == 403 and _FLAGGED.search(message):
        return RejectedError(f"flagged {detail}")
    if status in (401, 403, 407) or _WRONG_KEY.search(message):
        return ProviderError(f"wrong or missing key {detail}", lasting=True)
    if status in (400, 413, 422):
        return RejectedError(f"bad request {detail}")
    return ProviderError(f"wrong address or name {detail}", lasting=True)


def retry_after(headers: Mapping[str, str]) -> float:
    """Seconds to wait; 0 when the header is missing or makes no sense."""
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):
        return float(value)
    try:
        date = parsedate_tz(value)
        return max(mktime_tz(date) - time.time(), 0.0) if date else 0.0
    except (ValueError, OverflowError):
        return 0.0
