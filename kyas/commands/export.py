"""`kyas export KIND`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from importlib import import_module

from kyas.command import KyasCommand, print_json_lines, stored_job_name

# Each kind, with the module of `kyas.store` that exports it.
KINDS = {
    "pages": "urls",
    "candidates": "candidates",
    "decisions": "decisions",
    "entries": "entries",
    "records": "records",
    "baseline": "baseline",
}


class Command(KyasCommand):
    def syntax(self) -> str:
        return f"[options] {{{','.join(KINDS)}}}"

    def short_desc(self) -> str:
        return "Print what is stored, as JSON Lines"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=KINDS, metavar="KIND", help=", ".join(KINDS))
        parser.add_argument("--job", help="only this job's")

    def execute(self, opts: Namespace) -> None:
        export = import_module(f"kyas.store.{KINDS[opts.kind]}").export
        with self.open_store() as store, store.read() as db:
            print_json_lines(export(db, stored_job_name(store, opts.job)))
