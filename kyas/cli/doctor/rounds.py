"""Runs the checks side by side."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from threading import Thread

from kyas.cli.doctor import files, programs, services, stores
from kyas.cli.doctor.findings import Check, Finding, failed
from kyas.cli.doctor.masking import hide, secrets_of
from kyas.config import Config
from kyas.errors import InputError, SendingError, StoreError, describe


def examine(config: Config, jobs: Sequence[str] = (), timeout: float = 20) -> Iterator[Finding]:
    """`jobs` are checked besides those that the store knows."""
    checks = [
        *stores.checks(config),
        *services.checks(config, jobs, timeout),
        *programs.checks(config, timeout),
        *files.checks(config, jobs),
    ]
    deadline, secrets = time.monotonic() + timeout, secrets_of(config)
    for check, future in [(check, _start(check)) for check in checks]:
        try:
            found = future.result(max(0, deadline - time.monotonic()))
        except TimeoutError:
            found = failed(f"no answer in {timeout:g} s", check.mend)
        yield replace(
            found,
            part=hide(check.part, secrets),
            detail=hide(found.detail, secrets),
            mend=found.mend and hide(found.mend, secrets),
        )


def _start(check: Check) -> Future[Finding]:
    """On a thread that the process will not wait for."""
    future: Future[Finding] = Future()

    def run() -> None:
        try:
            future.set_result(check.run())
        except (InputError, SendingError, StoreError) as error:
            future.set_result(failed(str(error), check.mend))
        except Exception as error:  # noqa: BLE001 - whatever it was, the part does not work
            future.set_result(failed(describe(error), check.mend))

    Thread(target=run, daemon=True).start()
    return future
