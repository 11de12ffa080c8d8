"""Downloads images. Their URLs are crawled text, so the rules of the crawl hold."""

import time
from dataclasses import dataclass

from protego import Protego

from kyas.errors import InputError
from kyas.providers.base import UnavailableError
from kyas.providers.http import HttpClient, Reply
from kyas.utils import robots
from kyas.utils.addresses import NamedHosts, checked_addresses, proxy_for
from kyas.utils.http import PRODUCT_TOKEN, REDIRECTS, Pacer, retry_after
from kyas.utils.urls import host_of, normalise

MAX_WAIT_SECONDS = 30.0  # for a host's turn; the entries behind this one wait too
UNREACHABLE_SECONDS = 300.0


class NoPictureError(Exception):
    """This image cannot be had. Its entry goes out without it."""


@dataclass(frozen=True)
class Politeness:
    """The User-Agent, allowed hosts, delays and limits for downloading images."""

    user_agent: str
    named: NamedHosts
    pacing: Pacer
    timeout: float = 60.0
    max_bytes: int = 0  # 0 leaves the limit to the job


class Downloader:
    def __init__(self, politeness: Politeness, max_bytes: int) -> None:
        self._http = HttpClient(politeness.user_agent, politeness.timeout)
        self._named = politeness.named
        self._pacing = politeness.pacing
        self._max_bytes = min(max_bytes, politeness.max_bytes or max_bytes)
        self._rules: dict[str, tuple[float, Protego | str]] = {}  # or why there are none

    def get(self, url: str) -> bytes:
        reply = self._follow(url, self._max_bytes, obey_robots=True)
        if reply.status != 200:
            raise NoPictureError(f"HTTP {reply.status}")
        if len(reply.body) > self._max_bytes:
            raise NoPictureError(f"over {self._max_bytes:,} bytes")
        return reply.body

    def _follow(self, start: str, max_bytes: int, *, obey_robots: bool) -> Reply:
        url = normalise(start)
        for _ in range(robots.MAX_REDIRECTS + 1):
            if url is None:
                raise NoPictureError("not an http(s) URL")
            try:
                reply = self._fetch(url, max_bytes, obey_robots=obey_robots)
            except (InputError, UnavailableError) as error:
                raise NoPictureError(str(error)) from None
            if reply.status not in REDIRECTS:
                return reply
            url = normalise(reply.headers.get("location", ""), url)
        raise NoPictureError("too many redirects")

    def _fetch(self, url: str, max_bytes: int, *, obey_robots: bool) -> Reply:
        host = host_of(url)
        proxy = proxy_for(url)
        addresses = checked_addresses(url, self._named, proxy)
        if obey_robots and not self._robots(url).can_fetch(url, PRODUCT_TOKEN):
            raise NoPictureError("forbidden by robots.txt")
        if self._pacing.wait(host) > MAX_WAIT_SECONDS:
            raise NoPictureError("its host asks for a long wait")
        time.sleep(self._pacing.reserve(host))
        reply = self._http.get_pinned(url, addresses, proxy, max_bytes)
        seconds = retry_after(reply.headers)
        if seconds and reply.status in {429, 503}:
            self._pacing.postpone(host, seconds)
        return reply

    def _robots(self, url: str) -> Protego:
        origin = url[: url.index("/", len("https://"))]
        until, rules = self._rules.get(origin, (0.0, ""))
        if until < time.time():
            try:
                rules = self._read_rules(origin)
                seconds = robots.CACHE_SECONDS
            except NoPictureError as error:
                rules = f"robots.txt: {error}"
                seconds = UNREACHABLE_SECONDS
            self._rules[origin] = (time.time() + seconds, rules)
        if isinstance(rules, str):
            raise NoPictureError(rules)
        return rules

    def _read_rules(self, origin: str) -> Protego:
        reply = self._follow(f"{origin}/robots.txt", robots.MAX_BYTES, obey_robots=False)
        if robots.is_unreachable(reply.status):
            raise NoPictureError(f"HTTP {reply.status}")
        rules = Protego.parse(robots.rules_text(reply.body, PRODUCT_TOKEN))
        if delay := rules.crawl_delay(PRODUCT_TOKEN):
            self._pacing.set_crawl_delay(host_of(origin), delay)
        return rules
