"""What a check says."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum


class CheckStatus(StrEnum):
    OK = "ok"
    OFF = "off"  # not configured, and not needed
    WARNING = "warning"
    FAILED = "failed"


@dataclass(frozen=True, kw_only=True)
class Finding:
    part: str = ""
    verdict: CheckStatus
    detail: str
    mend: str | None = None


@dataclass(frozen=True)
class Check:
    part: str
    run: Callable[[], Finding]
    mend: str  # for when `run` raises, or does not return in time


def ok(detail: str) -> Finding:
    return Finding(verdict=CheckStatus.OK, detail=detail)


def off(detail: str) -> Finding:
    return Finding(verdict=CheckStatus.OFF, detail=detail)


def warning(detail: str, mend: str) -> Finding:
    return Finding(verdict=CheckStatus.WARNING, detail=detail, mend=mend)


def failed(detail: str, mend: str) -> Finding:
    return Finding(verdict=CheckStatus.FAILED, detail=detail, mend=mend)
