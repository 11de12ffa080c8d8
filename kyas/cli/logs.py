"""Where the command line's log goes, and in which format."""

from __future__ import annotations

import io
import json
import logging
import os
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from threading import local
from typing import Any, TextIO

from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings
from scrapy.utils.log import get_scrapy_root_handler


def plain_setting(settings: BaseSettings, name: str) -> Any:
    """Return one `KYAS_*` setting unvalidated, for code that must work if another is wrong."""
    on_command_line = (settings.getpriority(name) or 0) >= SETTINGS_PRIORITIES["cmdline"]
    if not on_command_line and os.environ.get(name):
        return os.environ[name]
    return settings.get(name)


def route_logs(settings: BaseSettings, scrapyd_job: str | None = None) -> None:
    """Choose where logs and reports go. Call it before Scrapy configures logging."""
    if plain_setting(settings, "KYAS_LOG_FORMAT") == "json":
        _log_json(settings, JsonFormatter(scrapyd_job=scrapyd_job))
    elif scrapyd_job and settings["LOG_FILE"]:
        # Scrapyd would put the summary and the error in its own log, and not in the job's.
        sys.stderr = StderrToLog(sys.stderr, _to_scrapy)
        sys.excepthook = partial(_log_crash, _to_scrapy)


def _to_scrapy(record: logging.LogRecord) -> None:
    if handler := get_scrapy_root_handler():
        handler.handle(record)
    else:
        print(logging.Formatter().format(record), file=sys.__stderr__)


def _log_json(settings: BaseSettings, formatter: JsonFormatter) -> None:
    """Install our own JSON handler, because Scrapy replaces its handler for each crawler."""
    settings.set("LOG_INSTALL_ROOT_HANDLER", False, "cmdline")
    terminal: logging.Handler = logging.StreamHandler(sys.stderr)
    log = terminal
    if file := settings["LOG_FILE"]:
        log = logging.FileHandler(file, "a" if settings.getbool("LOG_FILE_APPEND") else "w")
    for handler in (terminal, log):
        handler.setFormatter(formatter)
    log.setLevel(settings["LOG_LEVEL"])
    logging.root.setLevel(logging.NOTSET)
    logging.root.addHandler(
        log if file or settings.getbool("LOG_ENABLED") else logging.NullHandler()
    )

    def report(record: logging.LogRecord) -> None:  # whatever the level
        log.handle(record)
        if log is not terminal and record.levelno >= logging.ERROR:
            terminal.handle(record)

    sys.stderr = StderrToLog(sys.stderr, report)
    sys.excepthook = partial(_log_crash, report)


def _log_crash(report: Callable[[logging.LogRecord], None], *error: Any) -> None:
    report(logging.LogRecord("kyas", logging.CRITICAL, "", 0, "Unexpected error", (), error))


class JsonFormatter(logging.Formatter):
    """Writes ASCII only, so crawled text can neither break a line nor control a terminal."""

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


class StderrToLog(io.TextIOBase):
    """Replaces standard error, and turns each line printed there into a log record."""

    def __init__(self, real: TextIO, handle: Callable[[logging.LogRecord], object]) -> None:
        self._real = real
        self._handle = handle
        self._thread = local()

    def write(self, text: str) -> int:
        if getattr(self._thread, "logging", False):  # a handler is reporting its own failure
            return self._real.write(text)
        pending = getattr(self._thread, "rest", "") + text
        *lines, self._thread.rest = pending.split("\n")
        self._thread.logging = True
        try:
            for line in filter(str.strip, lines):
                self._handle(_record(line.strip()))
        finally:
            self._thread.logging = False
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:  # child processes need it
        return self._real.fileno()


def _record(line: str) -> logging.LogRecord:
    level = logging.ERROR if line.startswith("error: ") else logging.INFO
    return logging.LogRecord("kyas.report", level, "", 0, line.removeprefix("error: "), (), None)
