"""Answers a request from the cache, or the first provider that can."""

import hashlib
import json
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Event
from typing import TypeVar

from sqlalchemy import Connection

from kyas.providers import breaker
from kyas.providers import usage as stored
from kyas.providers.base import (
    BadReplyError,
    ExhaustedError,
    Json,
    Provider,
    ProviderError,
    ProviderPause,
    ProviderReply,
    RejectedError,
    Usage,
)
from kyas.providers.budget import SpendingCap
from kyas.providers.usage import Health
from kyas.store import Store

T = TypeVar("T")

MAX_WAIT_SECONDS = 30.0  # a call waits out a shorter pause, and its stage goes on
CACHE_SECONDS = 30 * 24 * 3600.0

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Call:
    charge_id: int
    reserved: Usage
    health: Health


class Dispatcher:
    """Sends each call to a provider that is not paused, within the spending cap.

    All its state is in the store, so threads and processes share it alike.
    """

    def __init__(self, providers: Sequence[Provider], store: Store, budget: SpendingCap) -> None:
        self._providers = providers
        self._store = store
        self._budget = budget
        self._closed = Event()
        store.write(self._start)

    def offering(self, capability: str) -> list[Provider]:
        return [provider for provider in self._providers if capability in provider.capabilities]

    def call(
        self, capability: str, request: Json, read: Callable[[ProviderReply], T], charge_to: str
    ) -> T:
        """Return `read(reply)`, and cache the reply unless `read` raises `BadReplyError`."""
        providers = self.offering(capability)
        if not providers:
            raise ExhaustedError(capability, "none in KYAS_PROVIDERS has this capability")
        for provider in providers:
            with self._store.read() as db:
                data = stored.cached_reply(db, _hash(provider, request))
            if data is not None:
                with suppress(BadReplyError):  # a stricter reader than the one that cached it
                    return read(ProviderReply(data, provider.name, Usage(), cached=True))
        provider, reply = self._first_reply(capability, request, charge_to)
        try:
            result = read(reply)
        except BadReplyError as error:
            error.usage = reply.usage
            raise
        key = _hash(provider, request)
        self._store.write(lambda db: stored.cache_reply(db, time.time(), key, reply.data))
        return result

    def close(self) -> None:
        """End the calls that are waiting."""
        self._closed.set()

    def _start(self, db: Connection) -> None:
        stored.forget_replies(db, time.time() - CACHE_SECONDS)
        for provider in self._providers:
            stored.set_health(db, breaker.after_restart(_health(db, provider)))

    def _first_reply(
        self, capability: str, request: Json, charge_to: str
    ) -> tuple[Provider, ProviderReply]:
        deadline = time.time() + MAX_WAIT_SECONDS
        rejections: dict[str, str] = {}
        while True:
            pauses = []
            for provider in self.offering(capability):
                if provider.name in rejections:
                    continue
                try:
                    outcome = self._attempt(provider, request, charge_to)
                except RejectedError as error:
                    rejections[provider.name] = f"{provider.name} rejected the request: {error}"
                    continue
                if isinstance(outcome, ProviderReply):
                    return provider, outcome
                pauses.append(outcome)
            if not pauses:
                raise BadReplyError("; ".join(rejections.values()))
            until = min(pause.until for pause in pauses)
            if until > deadline or self._closed.wait(until - time.time()):
                reasons = dict.fromkeys(pause.reason for pause in pauses)
                raise ExhaustedError(capability, "; ".join(reasons), until)

    def _attempt(
        self, provider: Provider, request: Json, charge_to: str
    ) -> ProviderReply | ProviderPause:
        need = provider.estimate(request)
        call = self._store.write(lambda db: self._admit(db, provider, need, charge_to))
        if isinstance(call, ProviderPause):
            return call
        try:
            reply = provider.send(request)
        except RejectedError:
            self._finish(provider, call, None, None)
            raise
        except ProviderError as error:
            state = self._finish(provider, call, call.reserved if error.billed else None, error)
            seconds = state.retry_at - time.time()
            level = logging.WARNING if seconds > MAX_WAIT_SECONDS else logging.INFO
            logger.log(level, "Pausing %s for %.0f s: %s", provider.name, seconds, str(error))
            return ProviderPause(f"{provider.name}: {error}", state.retry_at)
        self._finish(provider, call, reply.usage, None)
        return reply

    def _admit(
        self, db: Connection, provider: Provider, need: Usage, charge_to: str
    ) -> _Call | ProviderPause:
        now = time.time()
        state = _health(db, provider)
        pause = breaker.current_pause(state, now)
        pause = pause or self._budget.wait(db, need, now, provider.timeout)
        if pause:
            return pause
        stored.set_health(db, breaker.before_call(state, now + provider.timeout))
        charge_id = stored.reserve(db, now, provider.name, charge_to, need.tokens, need.cost)
        return _Call(charge_id, need, state)

    def _finish(
        self, provider: Provider, call: _Call, usage: Usage | None, error: ProviderError | None
    ) -> Health:
        def step(db: Connection) -> Health:
            if usage is None:
                stored.release(db, call.charge_id)
            else:
                stored.finalise(db, call.charge_id, usage.tokens, usage.cost)
            state = breaker.after_call(_health(db, provider), call.health, error, time.time())
            stored.set_health(db, state)
            return state

        return self._store.write(step)


def _health(db: Connection, provider: Provider) -> Health:
    return stored.health(db).get(provider.name) or Health(provider.name)


def _hash(provider: Provider, request: Json) -> str:
    return hashlib.sha256(json.dumps([provider.identity, request]).encode()).hexdigest()
