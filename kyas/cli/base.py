"""The base of our commands. Scrapy would take it for a command if it lay among them."""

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
from scrapy.utils.log import configure_logging

from kyas.cli.logs import route_logs
from kyas.errors import InputError, NothingStoredError, SendingError, StoreError, suggestion

if TYPE_CHECKING:
    from kyas.config import Config
    from kyas.store import Store
    from kyas.store.outages import Patience

_MOST = 10**9


class KyasCommand(ScrapyCommand):
    """A command that needs no reactor. Its arguments are declared with argparse."""

    requires_crawler_process = False
    default_settings: ClassVar[dict[str, Any]] = {"LOG_LEVEL": "WARNING"}

    def syntax(self) -> str:
        return "[options]"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        name_program(parser)
        self.add_arguments(parser)

    def add_arguments(self, parser: ArgumentParser) -> None:
        pass

    def run(self, args: list[str], opts: Namespace) -> None:
        if args:
            raise UsageError(f"unrecognised arguments: {' '.join(args)}")
        assert self.settings
        route_logs(self.settings)
        configure_logging(self.settings)
        collect_garbage_seldom()
        with self.reporting_errors():
            _check_counts(opts)
            self.execute(opts)

    @abstractmethod
    def execute(self, opts: Namespace) -> None: ...

    @cached_property
    def config(self) -> Config:
        from kyas.crawler.environment import read_config

        assert self.settings
        return read_config(self.settings)

    def open_store(self, *, create: bool = False, patience: Patience | None = None) -> Store:
        """A command that only reads makes no home folder, which would hide a wrong KYAS_HOME."""
        from kyas.store import Store

        config = self.config
        if not (create or config.has_store):
            raise NothingStoredError(f"Nothing is stored in {config.home} yet.")
        return Store(config.home, config.database_url, config.blobs_url, patience=patience)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except NothingStoredError as notice:
            print(notice, file=sys.stderr)
        except (InputError, SendingError, StoreError) as error:
            print(f"error: {error}", file=sys.stderr)
            self.exitcode = 2 if isinstance(error, InputError) else 1
        except BrokenPipeError:  # as with `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            self.exitcode = 130


def name_program(parser: ArgumentParser) -> None:
    """Scrapy puts its own name in a usage line, but `kyas` is what works in any folder."""
    parser.usage = parser.usage and parser.usage.replace("scrapy", "kyas", 1)


def add_limit(parser: ArgumentParser, what: str, default: int = 0) -> None:
    """Read it with `limit_of`."""
    text = f"at most so many {what}; 0 for no limit (default: {default})"
    parser.add_argument("--limit", type=int, default=default, metavar="N", help=text)


def limit_of(opts: Namespace, most: int = _MOST) -> int:
    return int(opts.limit or most)


def _check_counts(opts: Namespace) -> None:
    for name in ("limit", "offset"):
        if not 0 <= (number := getattr(opts, name, 0)) <= _MOST:
            raise InputError(f"--{name}: should be from 0 to {_MOST:,}, not {number}")


def check_action(
    command: str, opts: Namespace, actions: Collection[str], flags: Mapping[str, Collection[str]]
) -> None:
    """`flags` has the actions that each goes with; another action would ignore it."""
    if (action := opts.action) not in actions:
        hint = suggestion(action, actions) or f"; there are {', '.join(actions)}"
        raise InputError(f"{action!r}: no such action{hint}")
    for flag, own in flags.items():
        value = getattr(opts, flag.replace("-", "_"))
        if action not in own and value is not None and value is not False:
            raise InputError(f"--{flag} does not go with `kyas {command} {action}`")


def confirmed(question: str) -> bool:
    """Without a terminal the answer is no."""
    with suppress(EOFError):
        if sys.stdin.isatty() and input(f"{question} [y/N] ").strip().lower() in {"y", "yes"}:
            return True
    print("Nothing was changed. --yes goes ahead without asking.", file=sys.stderr)
    return False


def collect_garbage_seldom() -> None:
    """Reading one page makes thousands of objects, which Python's default would search for cycles
    several times over, and all that is left once more at the exit. Only a command may do this,
    for it owns its process."""
    gc.set_threshold(10_000, 10, 50)
    atexit.register(gc.freeze)


def print_json_lines(rows: Iterable[dict[str, Any]], file: BinaryIO | None = None) -> None:
    file = file or sys.stdout.buffer
    for row in rows:
        line = json.dumps(row, ensure_ascii=False)
        # Some readers of lines break at these; as escapes they mean the same.
        for mark in "\x85\u2028\u2029":
            line = line.replace(mark, f"\\u{ord(mark):04x}")
        file.write(line.encode(errors="replace") + b"\n")
    file.flush()
