"""Crawls in processes of their own, for callers that have no reactor or must outlive one."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from subprocess import DEVNULL, Popen

from kyas.config import PREFIX, Config


def crawl(
    spider: str,
    arguments: Mapping[str, str],
    config: Config,
    settings: Mapping[str, str] | None,
    stderr: int | None,
) -> Popen[bytes]:
    """`config` travels in the environment, where a database's password is not on show."""
    command = [sys.executable, "-P", "-m", "kyas.cli.main", "crawl", spider]
    for name, value in arguments.items():
        command += ["-a", f"{name}={value}"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}  # we may be in an egg
    environment.setdefault("MALLOC_ARENA_MAX", "1")  # or glibc keeps freed memory for each thread
    for name, value in config:
        if name in config.model_fields_set:
            environment[PREFIX + name.upper()] = "" if value is None else _spelt(value)
    for name, value in (settings or {}).items():
        if name.startswith(PREFIX):
            environment[name] = value
        else:
            command += ["-s", f"{name}={value}"]
    return Popen(command, env=environment, stdin=DEVNULL, stdout=DEVNULL, stderr=stderr)


def _spelt(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
