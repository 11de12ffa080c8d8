"""Checks each configured part, changing nothing and showing no secret."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from threading import Thread
from urllib.parse import unquote

from kyas.cli.doctor import files, programs, services, stores
from kyas.cli.doctor.findings import Check, CheckStatus, Finding, failed
from kyas.config import Config
from kyas.errors import InputError, SendingError, StoreError, describe
from kyas.utils.formatting import printable

__all__ = ["CheckStatus", "examine"]

MASK = "***"
_SECRET_NAME = re.compile(r"KEY|SECRET|TOKEN$|PASSWORD")
_IN_ADDRESS = re.compile(r"(?<=://)[^\s/]*(?=@)|(?<=password=)[^\s&]+", re.IGNORECASE)
_MIN_SECRET = 6  # a shorter one would mask parts of ordinary words


def examine(config: Config, jobs: Sequence[str] = (), timeout: float = 20) -> Iterator[Finding]:
    """Run all checks at once. `jobs` are checked besides those that the store knows."""
    checks = [
        *stores.checks(config),
        *services.checks(config, jobs, timeout),
        *programs.checks(config, timeout),
        *files.checks(config, jobs),
    ]
    deadline = time.monotonic() + timeout
    secrets = _secrets(config)
    for check, future in [(check, _start(check)) for check in checks]:
        try:
            found = future.result(max(0, deadline - time.monotonic()))
        except TimeoutError:
            found = failed(f"no answer in {timeout:g} s", check.mend)
        yield replace(
            found,
            part=_hide(check.part, secrets),
            detail=_hide(found.detail, secrets),
            mend=_hide(found.mend, secrets) if found.mend else None,
        )


def _start(check: Check) -> Future[Finding]:
    future: Future[Finding] = Future()

    def run() -> None:
        try:
            future.set_result(check.run())
        except (InputError, SendingError, StoreError) as error:
            future.set_result(failed(str(error), check.mend))
        except Exception as error:  # noqa: BLE001 - whatever it was, the part does not work
            future.set_result(failed(describe(error), check.mend))

    Thread(target=run, daemon=True).start()  # a check may never return
    return future


def _secrets(config: Config) -> list[str]:
    found = {value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name)}
    for login in _IN_ADDRESS.findall(" ".join(map(str, dict(config).values()))):
        if ":" in login:
            password = login.partition(":")[2]
            found |= {password, unquote(password)}
    return sorted((s for s in found if len(s) >= _MIN_SECRET), key=len, reverse=True)


def _hide(text: str, secrets: Sequence[str]) -> str:
    text = _IN_ADDRESS.sub(lambda found: _without_password(found[0]), text)
    for secret in secrets:
        text = text.replace(secret, MASK)
    return printable(text)


def _without_password(login: str) -> str:
    """Mask the password, or a one-word login, which may be a token."""
    user, colon, _ = login.partition(":")
    return f"{user}:{MASK}" if colon else MASK
