"""Decides what becomes of each request that one page makes."""

import time
from base64 import b64decode
from collections.abc import Mapping
from typing import Any

from scrapy import Request
from scrapy.exceptions import IgnoreRequest
from scrapy.http import Response

from kyas.middlewares.failures import RefusedError, explain
from kyas.middlewares.rendering.subrequests import Subrequests

MAX_PARTS = 300
MAX_RELOADS = 2

_SHARED = {"Script", "Stylesheet"}
_DATA = {"XHR", "Fetch", "Preflight", "Other"}  # "Other" has the scripts of workers
# A picture that failed would have its page put another in its place.
_PIXEL = b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")


class Traffic:
    """Answers one page's requests. The page itself is not fetched again."""

    def __init__(
        self, parts: Subrequests, request: Request, page: Response, max_bytes: int
    ) -> None:
        self._parts = parts
        self._request = request
        self._page = page
        self._bytes_left = max_bytes or float("inf")
        self._asked = 0
        self._loads = 0
        self._url = page.url  # as the browser spells it
        self._pending: list[str] = []
        self._active_at = time.monotonic()
        self.faults: dict[str, str] = {}  # by URL, of the parts that may come another time
        self.refusals: dict[str, str] = {}  # by URL, of the parts that a rule forbids
        self.leads_to: str | None = None

    @property
    def idle_for(self) -> float:
        return 0.0 if self._pending else time.monotonic() - self._active_at

    def give_up(self) -> None:
        self.faults |= dict.fromkeys(self._pending, "timed out")

    async def answer(self, asked: Mapping[str, Any], kind: str, *, main: bool) -> Response | None:
        """Answer a DevTools Request of some ResourceType, or return None to refuse it."""
        url, method = asked["url"], asked["method"]
        headers = {name.lower(): value for name, value in asked["headers"].items()}
        if kind == "Document":
            return await self._navigate(url, method, headers) if main else None
        if kind == "Image" or (kind == "Other" and headers.get("accept", "").startswith("image/")):
            return Response(url, headers={"Content-Type": "image/gif"}, body=_PIXEL)
        self._asked += 1
        if kind not in _SHARED | _DATA or self._asked > MAX_PARTS or self._bytes_left <= 0:
            return None
        body = b"".join(b64decode(e.get("bytes", "")) for e in asked.get("postDataEntries", ()))
        return await self._fetch(
            self._parts.request(self._request, url, method, headers, body), kind
        )

    async def _navigate(self, url: str, method: str, headers: dict[str, str]) -> Response | None:
        """Answer a navigation. Leaving the page counts as a redirect, which the crawl follows."""
        self._loads += 1
        if self._loads == 1:
            self._url = url
            return self._page
        if method == "GET" and url != self._url:
            self.leads_to = self.leads_to or url
        elif method == "GET" and self._loads <= 1 + MAX_RELOADS:
            request = self._parts.request(self._request, url, method, headers, b"")
            response = await self._fetch(request, "Document")
            if response and response.status < 400:
                return response
        return Response(url, status=204)  # on which a browser stays where it is

    async def _fetch(self, request: Request, kind: str) -> Response | None:
        fetch = self._parts.fetch_once if kind in _SHARED else self._parts.fetch
        if kind == "Document":
            fetch = self._parts.fetch_again
        self._pending.append(request.url)
        try:
            response = await fetch(request)
        except RefusedError as error:
            self.refusals[request.url] = str(error)
            return None
        except IgnoreRequest:
            return None
        except Exception as error:  # noqa: BLE001 - the page sees a failed request, whatever it was
            self.faults[request.url] = explain(error)
            return None
        finally:
            self._pending.remove(request.url)
            self._active_at = time.monotonic()
        if response.status >= 500 or response.status in {408, 429}:
            self.faults[request.url] = f"HTTP {response.status}"
        if self._bytes_left <= 0:  # used up by the parts that were asked for with this one
            return None
        self._bytes_left -= len(response.body)
        return response
