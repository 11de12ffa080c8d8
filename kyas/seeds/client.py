"""Paced requests to the services that a job names."""

from __future__ import annotations

import json
import logging
import time
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from functools import cached_property
from threading import Thread
from typing import TYPE_CHECKING

from kyas.errors import PausedError, describe
from kyas.providers.base import Json, ProviderError, RejectedError
from kyas.providers.dispatch import PATIENCE_SECONDS
from kyas.utils.http import REDIRECTS, Pacer, retry_after
from kyas.utils.urls import host_of, normalise

if TYPE_CHECKING:
    import httpx2

MAX_REPLY_BYTES = 32 * 2**20
MAX_REDIRECTS = 5


class ClosedError(PausedError):
    """The crawl is closing, and waits for no service."""


@dataclass(frozen=True)
class ServiceReply:
    status: int
    headers: Mapping[str, str]
    body: bytes

    def check(self) -> bytes:
        """The body of a success."""
        status = self.status
        if status == 200:
            return self.body
        if status in {400, 413, 414, 422}:
            raise RejectedError(f"HTTP {status}")
        if status >= 500 or status in {408, 429}:
            fault = "rate-limited" if status == 429 else "failing"
            raise ProviderError(f"{fault} (HTTP {status})", retry_after=retry_after(self.headers))
        fault = "access refused" if status in {401, 403, 407} else "wrong address"
        raise ProviderError(f"{fault} (HTTP {status})", lasting=True)

    def json(self) -> Json:
        try:
            data = json.loads(self.check())
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise ProviderError("its reply is no JSON object")
        return data


class PacedHttp:
    """Shares `pacing` with the crawl, so a host's API and its pages keep one delay together."""

    def __init__(self, user_agent: str, pacing: Pacer, timeout: float) -> None:
        self.timeout = timeout
        self._user_agent = user_agent
        self._pacing = pacing
        self._closed: Future[ServiceReply] = Future()

    def get(self, url: str, parameters: Mapping[str, str | int]) -> ServiceReply:
        """Only the host that the user named is asked: a redirect to another is a fault."""
        import httpx2

        url = str(httpx2.URL(url).copy_merge_params(parameters))
        for _ in range(MAX_REDIRECTS + 1):
            self._wait_for_turn(host_of(url))
            answer = self._send(url)
            if answer.status not in REDIRECTS:
                return answer
            target = normalise(answer.headers.get("location", ""), url) or "no http(s) URL"
            if host_of(target).removeprefix("www.") != host_of(url).removeprefix("www."):
                raise ProviderError(f"redirects to {target.partition('?')[0]}", lasting=True)
            url = target
        raise ProviderError("too many redirects", lasting=True)

    def close(self) -> None:
        """From any thread. A request that is under way is abandoned."""
        if not self._closed.done():
            self._closed.set_exception(ClosedError())

    def _wait_for_turn(self, host: str) -> None:
        if (seconds := self._pacing.wait(host)) > PATIENCE_SECONDS:
            raise ProviderError("its host is resting", retry_after=seconds)
        if wait([self._closed], self._pacing.reserve(host)).done:
            raise ClosedError

    def _send(self, url: str) -> ServiceReply:
        """On a thread of its own, so that neither a trickling reply nor Ctrl-C has to wait."""
        reply: Future[ServiceReply] = Future()

        def download() -> None:
            try:
                reply.set_result(self._download(url))
            except ProviderError as error:
                reply.set_exception(error)
            except Exception as error:  # noqa: BLE001 - whatever it was, there is no reply
                reply.set_exception(ProviderError(f"out of reach ({describe(error)})"))

        Thread(target=download, daemon=True).start()
        if done := wait([reply, self._closed], self.timeout, FIRST_COMPLETED).done:
            return done.pop().result()
        raise self._late()

    def _download(self, url: str) -> ServiceReply:
        deadline, body = time.monotonic() + self.timeout, bytearray()
        with self._http.stream("GET", url) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise ProviderError(f"its reply is over {MAX_REPLY_BYTES >> 20} MiB")
                if time.monotonic() > deadline:
                    raise self._late()
        return ServiceReply(response.status_code, dict(response.headers), bytes(body))

    def _late(self) -> ProviderError:
        return ProviderError(f"no reply in {self.timeout:g} s")

    @cached_property
    def _http(self) -> httpx2.Client:
        import httpx2

        logging.getLogger("httpcore2").setLevel(logging.WARNING)
        return httpx2.Client(
            headers={"User-Agent": self._user_agent},
            timeout=self.timeout + 1,
            limits=httpx2.Limits(max_keepalive_connections=0),  # so nothing is left to close
        )


@dataclass(frozen=True)
class SourceClient:
    """What a source asks its service through."""

    web: PacedHttp
    url: str

    def get(self, parameters: Mapping[str, str | int], path: str = "") -> ServiceReply:
        """`path` is added to the address, unless that ends in it."""
        stem, mark, query = self.url.partition("?")
        if path:
            stem = stem.rstrip("/").removesuffix(path) + path
        return self.web.get(stem + mark + query, parameters)
