"""How a middleware makes a request wait for its host."""

from __future__ import annotations

import asyncio
import time
from functools import partial
from typing import Any

from scrapy import Request
from scrapy.exceptions import IgnoreRequest

from kyas.documents.urls import host_of
from kyas.frontier.pacing import SHORT_RESTS
from kyas.middlewares.meta import LEASE, ROBOTS
from kyas.runtime import Runtime
from kyas.store import turns

BRIEF = 0.05  # seconds for which a request may as well keep its place in the downloader


class HostHeldError(IgnoreRequest):
    """The host cannot be asked for longer than KYAS_MAX_WAIT, and no store keeps the request."""


def can_postpone(runtime: Runtime, request: Request) -> bool:
    """If so, a middleware returns the request itself, and it waits in the store for its host."""
    return runtime.scheduler is not None and runtime.scheduler.sent(request)


async def wait_for_host(runtime: Runtime, request: Request) -> Request | None:
    """None once the host is ready; or the request, to be returned for postponing."""
    host = host_of(request.url)
    while wait := runtime.pacing.wait(host):
        if wait > BRIEF and can_postpone(runtime, request):
            return request
        if wait > runtime.config.max_wait:
            hold = runtime.pacing[host].hold
            runtime.crawler.stats.inc_value("kyas/politeness/dropped")
            raise HostHeldError(f"{host} is held: {hold.reason if hold else 'Crawl-delay'}")
        await asyncio.sleep(wait)
    return None


async def wait_for_turn(runtime: Runtime, request: Request) -> Request | None:
    """Like `wait_for_host`, and among all crawls of the store. The request must go at once."""
    name = host_of(request.url)
    host = runtime.pacing[name]
    while (postponed := await wait_for_host(runtime, request)) is None:
        if not (runtime.scheduler and host.gap):
            break
        asked_at = time.time()
        turn: dict[str, Any] = {"host": name, "run_id": runtime.run.id}
        turn["gap"] = host.delay if ROBOTS in request.meta else host.gap
        if wait := await runtime.write(partial(turns.claim, **turn)):
            host.taken_until = time.time() + wait
        elif time.time() < asked_at + turns.GRACE and not runtime.pacing.wait(name):
            runtime.spawn(runtime.write(partial(turns.used, **turn)))
            break
    return postponed


def is_retry(request: Request) -> bool:
    if lease := request.meta.get(LEASE):
        return "retries" in (lease.progress or {})
    return "retry_times" in request.meta


def rest_silent_host(runtime: Runtime, request: Request, reason: str, sent_at: float) -> bool:
    """Rest the host, unless it is time for the request to fail. Our own URLs are always kept.
    Another project's spider expects its errback in the end, so after the short rests its requests
    fail as in stock Scrapy, once it is the host that seems dead and not the network."""
    name = host_of(request.url)
    host = runtime.pacing[name]
    if host.strikes >= len(SHORT_RESTS) and LEASE not in request.meta:
        network_is_up = runtime.pacing.answered_at > max(host.failing_since, host.answered_at)
        never_there = request.errback is not None and not host.answered_at
        if network_is_up or never_there or not can_postpone(runtime, request):
            return False
    retry = is_retry(request) and host.answered_at > host.struck_at
    runtime.pacing.strike(name, reason, sent_at, retry=retry)
    return True
