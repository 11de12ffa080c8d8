"""`kyas doctor`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from kyas.cli.base import KyasCommand, print_json_lines
from kyas.errors import InputError


class Command(KyasCommand):
    def short_desc(self) -> str:
        return "Try each configured part, and say how to mend it"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--job", action="append", default=[], help="check this job too; may be repeated"
        )
        parser.add_argument(
            "--timeout",
            type=float,
            default=30,
            metavar="SECONDS",
            help="for all checks (default: 30)",
        )
        parser.add_argument("--jsonl", action="store_true", help="print a JSON line a check")

    def execute(self, opts: Namespace) -> None:
        from kyas.cli.doctor import CheckStatus, examine

        if not 0 < opts.timeout <= 3600:
            raise InputError(f"--timeout: should be over 0 and at most 3600, not {opts.timeout:g}")
        for found in examine(self.config, opts.job, opts.timeout):
            if found.verdict is CheckStatus.FAILED:
                self.exitcode = 1
            if opts.jsonl:
                print_json_lines([asdict(found)])
                continue
            print(f"{found.verdict:<8} {found.part:<12} {found.detail}", flush=True)
            if found.mend:
                print(f"{'':<21} To mend: {found.mend}", flush=True)
