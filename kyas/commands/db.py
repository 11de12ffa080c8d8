from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, check_action, eprint
from kyas.errors import InputError, NothingStoredError

if TYPE_CHECKING:
    from kyas.store import Store

_ACTIONS = ("copy", "backup", "collect")
_FLAGS = {"blobs": ("copy",), "age": ("collect",), "dry-run": ("collect",)}


class Command(KyasCommand):
    summary = "Copy a project to another database, back it up, or delete orphaned blobs"
    usage = "(copy URL | backup FOLDER | collect)"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("action", metavar="ACTION", help=", ".join(_ACTIONS))
        add("target", nargs="?", metavar="URL_OR_FOLDER", help="an empty database, or a new folder")
        add("--blobs", metavar="URL", help="for `copy`: copy the blobs there too")
        add("--age", type=float, metavar="HOURS", help="keep blobs newer than this (default: 1)")
        add("--dry-run", action="store_true", help="for `collect`: only list the blobs")

    def execute(self, opts: Namespace) -> None:
        check_action("db", opts, _ACTIONS, _FLAGS)
        if (opts.target is None) != (opts.action == "collect"):
            raise InputError(f"usage: kyas db {self.syntax()}")
        try:
            store = self.open_store()
        except NothingStoredError as notice:  # a script must not see it as success
            raise InputError(str(notice)) from None
        with store:
            if opts.action == "collect":
                _collect(store, 1 if opts.age is None else opts.age, dry_run=opts.dry_run)
            elif opts.action == "copy":
                self._copy(store, opts.target, opts.blobs)
            else:
                _back_up(store, Path(opts.target))

    def _copy(self, source: Store, url: str, blobs: str | None) -> None:
        from kyas.store import Store
        from kyas.store.moving import move

        try:
            target = Store(source.home, url, blobs or source.blobs.place)
        except InputError as error:
            cause = str(error).removeprefix("KYAS_DATABASE_URL: ")
            raise InputError(cause.replace("KYAS_BLOBS_URL", "--blobs")) from None
        counts = _Counts()
        with target:
            move(source, target, counts.add)
        settings = "KYAS_DATABASE_URL and KYAS_BLOBS_URL" if blobs else "KYAS_DATABASE_URL"
        eprint(f"Copied {counts} to {target.engine.url}. Now set {settings}.")


class _Counts:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def add(self, name: str, number: int) -> None:
        self._counts[name if name == "blobs" else "rows"] += number

    def __str__(self) -> str:
        return " and ".join(f"{n:,} {name}" for name, n in sorted(self._counts.items())[::-1])


def _back_up(store: Store, folder: Path) -> None:
    from kyas.store.moving import back_up

    counts = _Counts()
    back_up(store, folder, counts.add)
    eprint(f"Saved {counts}. The backup opens with KYAS_HOME={folder}")


def _collect(store: Store, hours: float, *, dry_run: bool) -> None:
    from kyas.extraction.db import pages, pdfs
    from kyas.store import jobs
    from kyas.store.orphans import orphans

    if not hours >= 0:
        raise InputError(f"--age: should be 0 or more hours, not {hours:g}")
    count = 0
    for key in orphans(store, hours * 3600):
        count += 1
        if dry_run:
            print(key)
        else:
            store.blobs.delete(key)
    if not dry_run:
        with store.read() as db:
            names = list(jobs.known(db))
        for name in names:
            pages.drop_unneeded(store, name)
            pdfs.drop_unneeded(store, name, thorough=True)
    done = "found" if dry_run else "deleted"
    eprint(f"Orphans {done} in {store.blobs.place}: {count:,}")
