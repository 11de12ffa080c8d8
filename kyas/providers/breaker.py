"""Rests a provider that fails, then lets one call through to see whether it is well again."""

from __future__ import annotations

from dataclasses import replace

from kyas.providers.base import ProviderError, ProviderPause
from kyas.providers.usage import Health

RESTS = (0.5, 2.0, 60.0, 120.0, 300.0, 900.0)  # seconds, by the number of failures in a row
LONGEST_RETRY_AFTER = 24 * 3600.0
POLL_SECONDS = 0.25


def hold(state: Health, now: float) -> ProviderPause | None:
    if state.retry_at > now:
        return ProviderPause(f"{state.provider}: {state.reason}", state.retry_at)
    if state.probe_until > now:
        return ProviderPause(
            f"{state.provider}: being tried again after {state.reason}", now + POLL_SECONDS
        )
    return None


def admitted(state: Health, deadline: float) -> Health:
    """The call to a provider that has failed is its probe, and the only one until it ends."""
    return replace(state, probe_until=deadline) if state.failures else state


def after_call(state: Health, before: Health, error: ProviderError | None, now: float) -> Health:
    """`before` is the state in which the call began. Calls that were under way when another
    failed neither count as a further failure nor prove that the provider has recovered."""
    overtaken = state.failures > before.failures
    if error is None:
        return state if overtaken else Health(state.provider)
    failures = state.failures if overtaken else state.failures + 1
    rest = RESTS[-1] if error.lasting else RESTS[min(failures, len(RESTS)) - 1]
    asked_until = max(state.asked_until, now + min(error.retry_after, LONGEST_RETRY_AFTER))
    retry_at = max(now + rest, asked_until)
    if overtaken and retry_at <= state.retry_at:
        return state
    return Health(state.provider, failures, str(error), retry_at, asked_until)


def restarted(state: Health) -> Health:
    """A new process may bring a mended key or address, so it waits only where it was asked to."""
    return replace(state, retry_at=state.asked_until, probe_until=0.0)
