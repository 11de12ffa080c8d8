"""The base class of our commands, and their helpers."""

from __future__ import annotations

import atexit
import gc
import json
import os
import sys
from abc import abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar

from scrapy.commands import ScrapyCommand
from scrapy.exceptions import UsageError
from scrapy.settings import Settings
from scrapy.utils.log import configure_logging

from kyas.cli.logs import route_logs
from kyas.errors import (
    InputError,
    NothingStoredError,
    SendingError,
    StoreError,
    disk_fault,
    suggestion_or_choices,
)

if TYPE_CHECKING:
    from kyas.config import Config
    from kyas.store import Store
    from kyas.store.outages import Patience

JOB_HELP = "a bundled job, a job file or its folder"
STORED_JOB_HELP = "only this job; give its file if it has moved"
ENCODING_HELP = "the encoding of a text file, such as cp1250 (default: detected)"
_NO_LIMIT = 10**9


class KyasCommand(ScrapyCommand):
    """A command that needs no reactor. Its arguments are declared with argparse."""

    settings: Settings  # Scrapy sets it before the command runs
    summary: ClassVar[str]
    usage: ClassVar[str] = ""  # what follows "[options]"
    requires_crawler_process = False
    default_settings: ClassVar[dict[str, Any]] = {"LOG_LEVEL": "WARNING"}

    def syntax(self) -> str:
        return f"[options] {self.usage}".rstrip()

    def short_desc(self) -> str:
        return self.summary

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        name_program(parser)
        self.add_arguments(parser)

    def add_arguments(self, parser: ArgumentParser) -> None:
        pass

    def run(self, args: list[str], opts: Namespace) -> None:
        if args:
            raise UsageError(f"unrecognised arguments: {' '.join(args)}")
        route_logs(self.settings)
        configure_logging(self.settings)
        collect_garbage_seldom()
        with self._reporting_errors():
            _check_counts(opts)
            self.execute(opts)

    @abstractmethod
    def execute(self, opts: Namespace) -> None: ...

    @cached_property
    def config(self) -> Config:
        from kyas.crawler.environment import read_config

        return read_config(self.settings)

    def open_store(self, *, create: bool = False, patience: Patience | None = None) -> Store:
        """Open the store. Only `create` makes a new one, which would hide a wrong KYAS_HOME."""
        from kyas.store import Store

        config = self.config
        if not (create or config.has_store):
            raise NothingStoredError(f"Nothing is stored in {config.home} yet.")
        return Store(config.home, config.database_url, config.blobs_url, patience=patience)

    def fail(self, reason: object, exitcode: int = 1) -> None:
        eprint(f"error: {reason}")
        self.exitcode = exitcode

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except NothingStoredError as notice:
            eprint(notice)
        except InputError as error:
            self.fail(error, 2)
        except (SendingError, StoreError) as error:
            self.fail(error)
        except BrokenPipeError:  # as with `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except OSError as error:
            if not (fault := disk_fault(error)):
                raise
            self.fail(fault)
        except KeyboardInterrupt:
            self.exitcode = 130


def name_program(parser: ArgumentParser) -> None:
    """Replace `scrapy` in the usage line with `kyas`, which works in any folder."""
    if parser.usage:
        parser.usage = parser.usage.replace("scrapy", "kyas", 1)


def pop_words(args: list[str]) -> list[str]:
    """Remove and return the positional arguments, which argparse leaves over after an option."""
    words = [arg for arg in args if not arg.startswith("-")]
    args[:] = [arg for arg in args if arg.startswith("-")]
    return words


def add_limit(parser: ArgumentParser, what: str, default: int = 0) -> None:
    """Add `--limit`, which `limit_of` reads."""
    text = f"at most N {what}; 0 for no limit (default: {default})"
    parser.add_argument("--limit", type=int, default=default, metavar="N", help=text)


def limit_of(opts: Namespace, maximum: int = _NO_LIMIT) -> int:
    return int(opts.limit or maximum)


def _check_counts(opts: Namespace) -> None:
    for name in ("limit", "offset"):
        number = getattr(opts, name, 0)
        if not 0 <= number <= _NO_LIMIT:
            raise InputError(f"--{name}: should be from 0 to {_NO_LIMIT:,}, not {number}")


def check_action(
    command: str, opts: Namespace, actions: Collection[str], flags: Mapping[str, Collection[str]]
) -> None:
    """Refuse an unknown action, or a flag that the action would ignore.

    `flags` maps each flag to the actions that take it."""
    action = opts.action
    if action not in actions:
        raise InputError(f"{action!r}: no such action{suggestion_or_choices(action, actions)}")
    for flag, takers in flags.items():
        value = getattr(opts, flag.replace("-", "_"))
        if action not in takers and value is not None and value is not False:
            raise InputError(f"--{flag} does not go with `kyas {command} {action}`")


def confirmed(question: str) -> bool:
    """Ask a yes-or-no question. Without a terminal the answer is no."""
    with suppress(EOFError):
        if sys.stdin.isatty() and input(f"{question} [y/N] ").strip().lower() in {"y", "yes"}:
            return True
    eprint("Nothing was changed. --yes goes ahead without asking.")
    return False


def collect_garbage_seldom() -> None:
    """Make the garbage collector run less often, and not at exit.

    Parsing one page makes thousands of objects. Only a command may do this, as it owns its
    process."""
    gc.set_threshold(10_000, 10, 50)
    atexit.register(gc.freeze)


def eprint(*values: object, sep: str = "\n") -> None:
    """Print to standard error."""
    print(*values, sep=sep, file=sys.stderr, flush=True)


def print_json_lines(rows: Iterable[dict[str, Any]], file: BinaryIO | None = None) -> None:
    file = file or sys.stdout.buffer
    for row in rows:
        line = json.dumps(row, ensure_ascii=False)
        # Some line readers split at these characters, so they are escaped.
        for separator in "\x85\u2028\u2029":
            line = line.replace(separator, f"\\u{ord(separator):04x}")
        file.write(line.encode(errors="replace") + b"\n")
    file.flush()
