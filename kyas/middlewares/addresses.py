"""Refuses requests that would lead into the network that the crawler runs in."""

import asyncio
from ipaddress import ip_address
from typing import Any, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CannotResolveHostError
from scrapy.utils.httpobj import urlparse_cached
from twisted.internet.interfaces import IResolutionReceiver
from zope.interface import implementer

from kyas.crawler.internals import is_start
from kyas.crawler.services import PerCrawler
from kyas.crawler.setup import get_setup
from kyas.middlewares.failures import RefusedError
from kyas.scheduler.hosts import get_named_hosts
from kyas.utils.addresses import Address, is_public, literal_address
from kyas.utils.urls import host_of


class AddressesMiddleware:
    """Applies the address rule to every request."""

    def __init__(self, crawler: Crawler) -> None:
        get_setup(crawler).require("addresses")
        self._rule = get_address_rule(crawler)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        await self._rule.check(request)


class AddressRule:
    """Refuses a host with a private address, unless the user named it.

    Names are looked up through the reactor, whose cache then gives the connection the addresses
    that were checked. A proxy does its own look-ups, so behind one only IP literals are checked.
    """

    def __init__(self, crawler: Crawler) -> None:
        self._named = get_named_hosts(crawler)
        self._stats = crawler.stats
        crawler.signals.connect(self._request_scheduled, signals.request_scheduled)

    async def check(self, request: Request) -> None:
        """Raise RefusedError if the request may not be sent."""
        url = urlparse_cached(request)
        if url.scheme not in {"http", "https"} or not url.hostname:
            raise self._refusal("not an http(s) URL", request)
        if request.url in self._named:
            return
        if literal := literal_address(url.hostname):
            addresses = [literal]
        else:
            addresses = [] if request.meta.get("proxy") else await _resolve(url.hostname)
        if not all(map(is_public, addresses)):
            reason = f"a private address; to allow it, add {url.hostname} to KYAS_ALLOWED_HOSTS"
            raise self._refusal(reason, request)

    def _refusal(self, reason: str, request: Request) -> RefusedError:
        self._stats.inc_value("kyas/addresses/refused")
        return RefusedError(reason, request.url)

    def _request_scheduled(self, request: Request) -> None:
        # A page from the HTTP cache has had no download slot, so its redirect passes for a start.
        if is_start(request) and "redirect_urls" not in request.meta:
            self._named.add(host_of(request.url))


@PerCrawler
def get_address_rule(crawler: Crawler) -> AddressRule:
    return AddressRule(crawler)


async def _resolve(hostname: str) -> list[Address]:
    from twisted.internet import reactor

    receiver = _Receiver()
    reactor.nameResolver.resolveHostName(receiver, hostname)
    await receiver.complete.wait()
    if not receiver.addresses:
        raise CannotResolveHostError(hostname)
    return receiver.addresses


@implementer(IResolutionReceiver)
class _Receiver:
    def __init__(self) -> None:
        self.addresses: list[Address] = []
        self.complete = asyncio.Event()

    def resolutionBegan(self, resolutionInProgress: Any) -> None:  # noqa: N802, N803
        pass

    def addressResolved(self, address: Any) -> None:  # noqa: N802
        self.addresses.append(ip_address(address.host))

    def resolutionComplete(self) -> None:  # noqa: N802
        self.complete.set()
