"""Paced requests to the services that a job names."""

from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread

from kyas.errors import PausedError, describe
from kyas.providers.base import Json, ProviderError, RejectedError, UnavailableError
from kyas.providers.dispatch import MAX_WAIT_SECONDS
from kyas.providers.http import UNAUTHORISED, FaultKind, HttpClient, Reply, classify, with_query
from kyas.utils.http import REDIRECTS, Pacer, retry_after
from kyas.utils.urls import host_of, normalise

MAX_REDIRECTS = 5


class ClosedError(PausedError):
    """The crawl is closing, and waits for no service."""


class ServiceReply(Reply):
    def check(self) -> bytes:
        if self.status == 200:
            return self.body
        status = f"HTTP {self.status}"
        fault = classify(self.status, otherwise=FaultKind.ACCESS)
        if fault is FaultKind.REQUEST:
            raise RejectedError(status)
        if fault is FaultKind.TEMPORARY:
            state = "rate-limited" if self.status == 429 else "failing"
            raise ProviderError(f"{state} ({status})", retry_after=retry_after(self.headers))
        state = "access refused" if self.status in UNAUTHORISED else "wrong address"
        raise ProviderError(f"{state} ({status})", lasting=True)

    def json(self) -> Json:
        self.check()
        with suppress(ValueError, RecursionError):
            data = super().json()
            if isinstance(data, dict):
                return data
        raise ProviderError("its reply is no JSON object")


class PacedHttp:
    """Shares `pacing` with the crawl, so a host's API and its pages keep one delay together."""

    def __init__(self, user_agent: str, pacing: Pacer, timeout: float) -> None:
        self.timeout = timeout
        self._http = HttpClient(user_agent, timeout)
        self._pacing = pacing
        self._closed: Future[Reply] = Future()

    def get(self, url: str, parameters: Mapping[str, str | int]) -> ServiceReply:
        """Fetch a URL, following redirects only within its host."""
        url = with_query(url, parameters)
        for _ in range(MAX_REDIRECTS + 1):
            self._wait_for_turn(host_of(url))
            reply = self._send(url)
            if reply.status not in REDIRECTS:
                return ServiceReply(**vars(reply))
            target = normalise(reply.headers.get("location", ""), url) or "no http(s) URL"
            if host_of(target).removeprefix("www.") != host_of(url).removeprefix("www."):
                raise ProviderError(f"redirects to {target.partition('?')[0]}", lasting=True)
            url = target
        raise ProviderError("too many redirects", lasting=True)

    def close(self) -> None:
        """Abandon any request, from any thread."""
        if not self._closed.done():
            self._closed.set_exception(ClosedError())

    def _wait_for_turn(self, host: str) -> None:
        seconds = self._pacing.wait(host)
        if seconds > MAX_WAIT_SECONDS:
            raise ProviderError("its host is paused", retry_after=seconds)
        if wait([self._closed], self._pacing.reserve(host)).done:
            raise ClosedError

    def _send(self, url: str) -> Reply:
        """Fetch on a thread of its own, so that closing need not wait for a slow reply."""
        reply: Future[Reply] = Future()

        def download() -> None:
            try:
                reply.set_result(self._http.request("GET", url))
            except UnavailableError as error:
                reply.set_exception(ProviderError(str(error)))
            except Exception as error:  # noqa: BLE001 - whatever it was, there is no reply
                reply.set_exception(ProviderError(f"out of reach ({describe(error)})"))

        Thread(target=download, daemon=True).start()
        if done := wait([reply, self._closed], self.timeout, FIRST_COMPLETED).done:
            return done.pop().result()
        raise ProviderError(f"no reply in {self.timeout:g} s")


@dataclass(frozen=True)
class SourceClient:
    """What `Source.read` is given, bound to one address."""

    web: PacedHttp
    url: str

    def get(self, parameters: Mapping[str, str | int], path: str = "") -> ServiceReply:
        """Query the service. `path` is added to its address, unless that ends in it."""
        stem, mark, query = self.url.partition("?")
        if path:
            stem = stem.rstrip("/").removesuffix(path) + path
        return self.web.get(stem + mark + query, parameters)
