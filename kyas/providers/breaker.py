"""A circuit breaker: pauses a failing provider, then lets one call through to test it."""

from dataclasses import replace

from kyas.providers.base import ProviderError, ProviderPause
from kyas.providers.usage import Health

PAUSES = (0.5, 2.0, 60.0, 120.0, 300.0, 900.0)  # seconds, by the number of failures in a row
MAX_RETRY_AFTER = 24 * 3600.0
POLL_SECONDS = 0.25


def current_pause(state: Health, now: float) -> ProviderPause | None:
    if state.retry_at > now:
        return ProviderPause(f"{state.provider}: {state.reason}", state.retry_at)
    if state.probe_until > now:
        reason = f"{state.provider}: being tried again after {state.reason}"
        return ProviderPause(reason, now + POLL_SECONDS)
    return None


def before_call(state: Health, deadline: float) -> Health:
    """Make the call to a failed provider its probe, the only call until it ends."""
    return replace(state, probe_until=deadline) if state.failures else state


def after_call(state: Health, before: Health, error: ProviderError | None, now: float) -> Health:
    """Return a provider's health after a call that began in the state `before`.

    A call that overlapped another's failure neither counts as a failure nor proves recovery."""
    overlapped = state.failures > before.failures
    if error is None:
        return state if overlapped else Health(state.provider)
    failures = state.failures if overlapped else state.failures + 1
    pause = PAUSES[-1] if error.lasting else PAUSES[min(failures, len(PAUSES)) - 1]
    asked_until = max(state.asked_until, now + min(error.retry_after, MAX_RETRY_AFTER))
    retry_at = max(now + pause, asked_until)
    if overlapped and retry_at <= state.retry_at:
        return state
    return Health(state.provider, failures, str(error), retry_at, asked_until)


def after_restart(state: Health) -> Health:
    """End a pause unless the provider asked for it: a new process may have a corrected key."""
    return replace(state, retry_at=state.asked_until, probe_until=0.0)
