"""What WordPress and PDBI share: paced requests, and errors that say what to check."""

import json
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from kyas.errors import InputError
from kyas.providers.base import AccessError, RejectedError, UnavailableError
from kyas.providers.http import UNAUTHORISED, FaultKind, HttpClient, Reply, classify
from kyas.publishing.publishers import Publisher, Setup
from kyas.publishing.publishers.options import CmsOptions
from kyas.utils.http import retry_after
from kyas.utils.urls import normalise

READ_TRIES = 3
_MAX_REASON = 300


class CmsPublisher(Publisher):
    """A publisher that writes over HTTP. Neither WordPress nor PDBI can refuse a stale write."""

    options: CmsOptions

    def __init__(self, setup: Setup, options: CmsOptions, authorisation: tuple[str, str]) -> None:
        super().__init__(setup, options)
        self._url = _site(setup.url)
        self._http = HttpClient(
            setup.user_agent, options.timeout, setup.key, authorisation, keep_alive=True
        )
        self._ready_at = 0.0

    @property
    def address(self) -> str:
        return self._url

    def close(self) -> None:
        self._http.close()

    def _get(self, url: str, **arguments: Any) -> Reply:
        """Send a GET, which is safe to retry."""
        for tries in range(1, READ_TRIES):
            try:
                return self._send("GET", url, **arguments)
            except UnavailableError as error:
                if error.retry_after:
                    raise
                time.sleep(tries * min(1, self.options.settle / 60))
        return self._send("GET", url, **arguments)

    def _send(self, method: str, url: str, **arguments: Any) -> Reply:
        """Send a request, raising only for a temporary fault."""
        if not self.setup.key:
            raise AccessError(f"{self.setup.key.variable} is not set in the environment")
        time.sleep(max(0.0, self._ready_at - time.monotonic()))
        self._ready_at = time.monotonic() + self.options.delay
        reply = self._http.request(method, url, **arguments)
        if classify(reply.status) is FaultKind.TEMPORARY:
            raise UnavailableError(self._explain(reply), retry_after(reply.headers))
        return reply

    def _check(self, reply: Reply) -> Reply:
        if reply.status < 300:
            return reply
        if classify(reply.status) is FaultKind.REQUEST:
            raise RejectedError(self._explain(reply))
        if reply.status in UNAUTHORISED:
            user = "KYAS_PUBLISHER_USER and " if self.setup.user else ""
            advice = f"check {user}{self.setup.key.variable}"
            raise AccessError(f"it refuses the credentials ({self._explain(reply)}); {advice}")
        if reply.status < 400:
            target = self._http.hide(reply.headers.get("location", "").partition("?")[0])
            problem = f"it redirects to {target}"
        else:
            problem = f"no such route as {urlsplit(reply.url).path} (HTTP {reply.status})"
        raise AccessError(f"{problem}; check KYAS_PUBLISHER_URL")

    def _explain(self, reply: Reply) -> str:
        text = reply.text[:20_000]
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            data = json.loads(text)
            text = " ".join(str(data[key]) for key in ("message", "error", "errors") if key in data)
        page = LexborHTMLParser(text)
        page.strip_tags(["head", "script", "style"])
        reason = self._http.hide(page.text(separator=" "))[:_MAX_REASON].rstrip(". ")
        return f"HTTP {reply.status}: {reason}" if reason else f"HTTP {reply.status}"


def markup(html: str) -> set[tuple[str | None, str | None, str | None]]:
    """Return the tags in a text, each with the address that it links to and that it embeds."""
    nodes = LexborHTMLParser(html).css("body *")
    return {(node.tag, node.attributes.get("href"), node.attributes.get("src")) for node in nodes}


def _site(url: str) -> str:
    with suppress(ValueError):
        if "@" in urlsplit(url).netloc:
            raise InputError("KYAS_PUBLISHER_URL: give the password in KYAS_PUBLISHER_KEY instead")
    normal = normalise(url)
    if normal is None or "?" in url:
        raise InputError("KYAS_PUBLISHER_URL: should be a site's http(s) URL, without a query")
    return normal.rstrip("/")
