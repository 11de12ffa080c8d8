"""Fetching images. Their URLs are crawled text, so the rules of the crawl hold."""

from __future__ import annotations

import logging
import time
from dataclasses import dataclass
from functools import cached_property
from ssl import SSLContext
from typing import NamedTuple

from protego import Protego

from kyas.errors import InputError, describe
from kyas.publishing.delivery.pictures import NoPictureError
from kyas.utils import robots
from kyas.utils.addresses import NamedHosts, proxy_for, vetted
from kyas.utils.http import PRODUCT_TOKEN, REDIRECTS, Pacer, retry_after
from kyas.utils.urls import host_of, normalise

LONGEST_WAIT = 30.0  # for a host's turn; the entries behind this one wait too
UNREACHABLE_SECONDS = 300.0


@dataclass(frozen=True)
class Politeness:
    """In a crawl, `named` and `pacing` are the crawl's own."""

    user_agent: str
    named: NamedHosts
    pacing: Pacer
    timeout: float = 60.0
    max_bytes: int = 0  # 0 leaves the limit to the job


class _Reply(NamedTuple):
    status: int
    location: str
    body: bytes  # more than was asked for, if there is more


class Downloader:
    def __init__(self, politeness: Politeness, max_bytes: int) -> None:
        self._politeness = politeness
        self._max_bytes = min(max_bytes, politeness.max_bytes or max_bytes)
        self._rules: dict[str, tuple[float, Protego | str]] = {}  # or why there are none

    def get(self, url: str) -> bytes:
        reply = self._follow(url, self._max_bytes, obey=True)
        if reply.status != 200:
            raise NoPictureError(f"HTTP {reply.status}")
        if len(reply.body) > self._max_bytes:
            raise NoPictureError(f"over {self._max_bytes:,} bytes")
        return reply.body

    def _follow(self, start: str, most: int, *, obey: bool) -> _Reply:
        url = normalise(start)
        for _ in range(robots.MAX_REDIRECTS + 1):
            if url is None:
                raise NoPictureError("not an http(s) URL")
            proxy = proxy_for(url)
            addresses = self._addresses(url, proxy)
            if obey and not self._robots(url).can_fetch(url, PRODUCT_TOKEN):
                raise NoPictureError("forbidden by robots.txt")
            self._wait_for_turn(host_of(url))
            reply = self._ask(url, proxy, addresses, most)
            if reply.status not in REDIRECTS:
                return reply
            url = normalise(reply.location, url)
        raise NoPictureError("too many redirects")

    def _addresses(self, url: str, proxy: str | None) -> list[str]:
        try:
            return vetted(url, self._politeness.named, proxy)
        except InputError as error:
            raise NoPictureError(str(error)) from None

    def _robots(self, url: str) -> Protego:
        origin = url[: url.index("/", len("https://"))]
        until, rules = self._rules.get(origin, (0.0, ""))
        if until < time.time():
            try:
                rules, seconds = self._read_rules(origin), robots.CACHE_SECONDS
            except NoPictureError as error:
                rules, seconds = f"robots.txt: {error}", UNREACHABLE_SECONDS
            self._rules[origin] = (time.time() + seconds, rules)
        if isinstance(rules, str):
            raise NoPictureError(rules)
        return rules

    def _read_rules(self, origin: str) -> Protego:
        reply = self._follow(f"{origin}/robots.txt", robots.MAX_BYTES, obey=False)
        if robots.is_unreachable(reply.status):
            raise NoPictureError(f"HTTP {reply.status}")
        rules = Protego.parse(robots.rules_text(reply.body, PRODUCT_TOKEN))
        if delay := rules.crawl_delay(PRODUCT_TOKEN):
            self._politeness.pacing.set_crawl_delay(host_of(origin), delay)
        return rules

    def _wait_for_turn(self, host: str) -> None:
        if self._politeness.pacing.wait(host) > LONGEST_WAIT:
            raise NoPictureError("its host asks for a long wait")
        time.sleep(self._politeness.pacing.reserve(host))

    def _ask(self, url: str, proxy: str | None, addresses: list[str], most: int) -> _Reply:
        import httpx2

        try:
            for address in addresses[:-1]:
                try:
                    return self._download(url, proxy, address, most)
                except httpx2.ConnectError:
                    continue
            return self._download(url, proxy, addresses[-1], most)
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
            raise NoPictureError(describe(error)) from None

    def _download(self, url: str, proxy: str | None, address: str, most: int) -> _Reply:
        import httpx2

        politeness, named = self._politeness, httpx2.URL(url)
        deadline, body = time.monotonic() + politeness.timeout, bytearray()
        transport = httpx2.HTTPTransport(verify=self._tls, proxy=proxy)
        # Nothing is decompressed, so the limit on bytes is one on memory too.
        headers = {"User-Agent": politeness.user_agent, "Accept-Encoding": "identity"}
        with (
            httpx2.Client(transport=transport, timeout=politeness.timeout) as client,
            client.stream(
                "GET",
                named.copy_with(host=address, userinfo=b""),
                headers=headers | {"Host": named.netloc.decode()},
                extensions={} if proxy else {"sni_hostname": named.raw_host.decode()},
            ) as response,
        ):
            status = response.status_code
            if status in {429, 503} and (seconds := retry_after(response.headers)):
                politeness.pacing.postpone(host_of(url), seconds)
            if status // 100 != 2:
                return _Reply(status, response.headers.get("location", ""), b"")
            if response.headers.get("content-encoding", "identity").lower() != "identity":
                raise NoPictureError("compressed, though asked not to be")
            for chunk in response.iter_raw():
                body += chunk
                if len(body) > most:
                    break
                if time.monotonic() > deadline:
                    raise NoPictureError(f"not complete in {politeness.timeout:g} s")
        return _Reply(status, "", bytes(body))

    @cached_property
    def _tls(self) -> SSLContext:
        import httpx2

        logging.getLogger("httpcore2").setLevel(logging.WARNING)
        return httpx2.create_ssl_context()
