"""Logs for machines: one JSON object a line."""

from __future__ import annotations

import io
import json
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from threading import local
from typing import TextIO


class JsonFormatter(logging.Formatter):
    """All ASCII, so crawled text can neither break the line nor reach a terminal."""

    def __init__(self, **fields: str | None) -> None:
        super().__init__()
        self._fields = {name: value for name, value in fields.items() if value}

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            "pid": record.process,
            **self._fields,
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line).replace("\x7f", "\\u007f")


class Reports(io.TextIOBase):
    """In place of standard error: each line that is printed for people becomes a log record."""

    def __init__(self, real: TextIO, handle: Callable[[logging.LogRecord], object]) -> None:
        self._real = real
        self._handle = handle
        self._thread = local()

    def write(self, text: str) -> int:
        if getattr(self._thread, "logging", False):  # a handler is reporting its own failure
            return self._real.write(text)
        *lines, self._thread.rest = (getattr(self._thread, "rest", "") + text).split("\n")
        self._thread.logging = True
        try:
            for line in filter(str.strip, lines):
                self._handle(_record(line.strip()))
        finally:
            self._thread.logging = False
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        """For child processes."""
        return self._real.fileno()


def _record(line: str) -> logging.LogRecord:
    level = logging.ERROR if line.startswith("error: ") else logging.INFO
    return logging.LogRecord("kyas.report", level, "", 0, line.removeprefix("error: "), (), None)
