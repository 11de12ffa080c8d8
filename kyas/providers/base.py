"""What a provider of any kind offers, and the ways in which a call can fail."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Protocol

from kyas.errors import PausedError

Json = dict[str, Any]


@dataclass(frozen=True)
class Usage:
    tokens: int = 0
    cost: float | None = None  # None when the provider has no prices


@dataclass(frozen=True)
class ProviderReply:
    data: Json
    provider: str
    usage: Usage
    cached: bool = False


@dataclass(frozen=True)
class ProviderPause:
    """Why a provider cannot be called now."""

    reason: str
    until: float


class Provider(Protocol):
    name: str
    identity: str  # providers that agree in this share their cached replies
    capabilities: Collection[str]
    timeout: float

    def estimate(self, request: Json) -> Usage:
        """Return the most that this request is expected to use."""

    def send(self, request: Json) -> ProviderReply:
        """Make one call. Raises `ProviderError` or `RejectedError`, with no key in the message."""


class ProviderError(Exception):
    """The provider is at fault, so it is paused and another is tried."""

    def __init__(
        self, reason: str, *, lasting: bool = False, retry_after: float = 0, billed: bool = False
    ) -> None:
        super().__init__(reason)
        self.lasting = lasting  # only a person can fix it, as with spent credit
        self.retry_after = retry_after
        self.billed = billed  # the provider may have done the work


class RejectedError(Exception):
    """The service works, but will not take this request, entry or record. The rest go on."""


class AccessError(Exception):
    """The credentials or the address are wrong. Sending stops, and the queue is kept."""


class UnavailableError(Exception):
    """No reply came, or the fault may pass. A write may have taken effect all the same."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class BadReplyError(Exception):
    """No usable answer: garbage, a refusal, a cut-off reply, or a request that none would take."""

    usage = Usage()  # what the reply took all the same


class ExhaustedError(PausedError):
    """No provider of a capability can be called before `until`, in seconds since the epoch."""

    def __init__(self, capability: str, reason: str, until: float | None = None) -> None:
        when = f" until {datetime.fromtimestamp(until, UTC):%Y-%m-%d %H:%M:%S} UTC" if until else ""
        super().__init__(f"no {capability} provider{when}: {reason}")
        self.reason = reason
        self.until = until
