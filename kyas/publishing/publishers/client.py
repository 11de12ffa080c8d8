"""Requests to a CMS, with its faults sorted and its key kept out of every message."""

from __future__ import annotations

import json
import logging
import time
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import Field
from selectolax.lexbor import LexborHTMLParser

from kyas.errors import InputError, describe
from kyas.providers.keys import MASK
from kyas.publishing.publishers import (
    AccessError,
    Options,
    RejectedError,
    Setup,
    UnavailableError,
)
from kyas.utils.http import retry_after
from kyas.utils.urls import host_of, normalise

if TYPE_CHECKING:
    from httpx2 import Client as Http
    from httpx2 import Response

READ_TRIES = 3
_LONGEST_REASON = 300


class SiteOptions(Options):
    delay: float = Field(0, ge=0, le=3600)  # between requests
    timeout: float = Field(30, gt=0, le=3600)


class CmsClient:
    """It follows no redirect, so the credentials reach the named site alone."""

    def __init__(self, setup: Setup, options: SiteOptions, header: str, secret: str) -> None:
        self.url = _site(setup.url)
        self._setup = setup
        self._options = options
        self._headers = {"User-Agent": setup.user_agent, header: secret}
        self._token = secret.rpartition(" ")[2]
        self._ready_at = 0.0

    def get(self, url: str, **arguments: Any) -> Response:
        """Reading is harmless, so it is tried again at once."""
        for tries in range(1, READ_TRIES):
            try:
                return self.send("GET", url, **arguments)
            except UnavailableError as error:
                if error.retry_after:
                    raise
                time.sleep(tries * min(1, self._options.settle / 60))
        return self.send("GET", url, **arguments)

    def send(self, method: str, url: str, **arguments: Any) -> Response:
        """Raises only for the faults that may pass; `check` sorts the rest."""
        import httpx2

        if not self._setup.key:
            raise AccessError(f"{self._setup.key.variable} is not set in the environment")
        time.sleep(max(0.0, self._ready_at - time.monotonic()))
        self._ready_at = time.monotonic() + self._options.delay
        try:
            response = self._http.request(method, url, **arguments)
        except httpx2.HTTPError as error:
            raise UnavailableError(f"no reply ({self.hide(describe(error))})") from None
        if response.status_code >= 500 or response.status_code in {408, 429}:
            raise UnavailableError(self.explain(response), retry_after(response.headers))
        return response

    def check(self, response: Response) -> Response:
        status = response.status_code
        if status in {401, 403, 407, 419}:
            raise self.refusal(response)
        if 300 <= status < 400:
            target = self.hide(response.headers.get("location", "").partition("?")[0])
            raise AccessError(f"it redirects to {target}; check KYAS_PUBLISHER_URL")
        if status in {404, 405}:
            raise AccessError(
                f"no such route as {response.url.path} (HTTP {status}); check KYAS_PUBLISHER_URL"
            )
        if status >= 400:
            raise RejectedError(self.explain(response))
        return response

    def refusal(self, response: Response) -> AccessError:
        names = ["KYAS_PUBLISHER_USER"] * bool(self._setup.user) + [self._setup.key.variable]
        return AccessError(
            f"it refuses the credentials ({self.explain(response)}); check {' and '.join(names)}"
        )

    def explain(self, response: Response) -> str:
        said = response.text[:20_000]
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            data = json.loads(said)
            said = " ".join(str(data[key]) for key in ("message", "error", "errors") if key in data)
        page = LexborHTMLParser(said)
        page.strip_tags(["head", "script", "style"])
        words = self.hide(page.text(separator=" "))[:_LONGEST_REASON].rstrip(". ")
        return f"HTTP {response.status_code}" + (f": {words}" if words else "")

    def hide(self, text: str) -> str:
        text = text.replace("\0", "")
        return self._setup.key.hide_in_error(text.replace(self._token, MASK))

    def is_own(self, url: str) -> bool:
        return host_of(url) == host_of(self.url) and url[:6] == self.url[:6]

    def close(self) -> None:
        if http := vars(self).pop("_http", None):
            http.close()

    @cached_property
    def _http(self) -> Http:
        import httpx2

        logging.getLogger("httpcore2").setLevel(logging.WARNING)
        return httpx2.Client(headers=self._headers, timeout=self._options.timeout)


def _site(url: str) -> str:
    with suppress(ValueError):
        if "@" in urlsplit(url).netloc:
            raise InputError("KYAS_PUBLISHER_URL: give the password in KYAS_PUBLISHER_KEY instead")
    if (normal := normalise(url)) is None or "?" in url:
        raise InputError("KYAS_PUBLISHER_URL: should be a site's http(s) URL, without a query")
    return normal.rstrip("/")
