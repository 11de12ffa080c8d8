from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from kyas.cli.base import KyasCommand, print_json_lines
from kyas.errors import InputError


class Command(KyasCommand):
    summary = "Check each configured part, and say how to fix what fails"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", action="append", default=[], help="check this job too; may be repeated")
        text = "time limit for all checks (default: 30)"
        add("--timeout", type=float, default=30, metavar="SECONDS", help=text)
        add("--jsonl", action="store_true", help="print a JSON line per check")

    def execute(self, opts: Namespace) -> None:
        from kyas.cli.doctor import CheckStatus, examine

        if not 0 < opts.timeout <= 3600:
            raise InputError(f"--timeout: should be over 0 and at most 3600, not {opts.timeout:g}")
        for check in examine(self.config, opts.job, opts.timeout):
            if check.verdict is CheckStatus.FAILED:
                self.exitcode = 1
            if opts.jsonl:
                print_json_lines([asdict(check)])
                continue
            print(f"{check.verdict:<8} {check.part:<12} {check.detail}", flush=True)
            if check.mend:
                print(f"{'':<21} To mend: {check.mend}", flush=True)
