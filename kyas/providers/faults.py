"""Tells from an HTTP error whose fault it is, and how long it will last."""

from __future__ import annotations

import re
from collections.abc import Mapping

from kyas.providers.base import ProviderError, RejectedError
from kyas.utils.http import retry_after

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
