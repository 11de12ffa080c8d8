"""`kyas eval --job JOB FOLDER`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, print_json_lines

if TYPE_CHECKING:
    from kyas.extraction.evaluation import Report


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] --job JOB FOLDER"

    def short_desc(self) -> str:
        return "Score a job against saved pages, by field and layer"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("folder", type=Path, metavar="FOLDER", help="NAME.html files, each with a NAME.yaml")
        add("--job", required=True, help="a bundled job, a job file or its folder")
        add("--min-precision", type=_share, default=0, metavar="SHARE", help="fail under this")
        add("--min-recall", type=_share, default=0, metavar="SHARE", help="fail under this")
        add("--jsonl", action="store_true", help="print a JSON line for each value")

    def execute(self, opts: Namespace) -> None:
        from kyas.extraction.evaluation import evaluate
        from kyas.jobs import load_job
        from kyas.providers import ExhaustedError, build_pool

        job = load_job(opts.job, self.config.domains)
        with ExitStack() as stack:
            if pool := build_pool(self.config, None):
                print(stack.enter_context(closing(pool)).describe(), file=sys.stderr)
            try:
                report = evaluate(job, opts.folder.expanduser(), pool)
            except ExhaustedError as error:
                self._fail(str(error))
                return
        if opts.jsonl:
            print_json_lines(map(asdict, report.outcomes))
        else:
            print(*_faults(report), *_table(report), *_summary(report, bool(pool)), sep="\n")
        for name, floor in (("precision", opts.min_precision), ("recall", opts.min_recall)):
            if (figure := getattr(report, name)) < floor:
                self._fail(f"{name} {figure:.4f} is under its floor of {floor}")

    def _fail(self, reason: str) -> None:
        print(f"error: {reason}", file=sys.stderr)
        self.exitcode = 1


def _share(text: str) -> float:
    try:
        if 0 <= (share := float(text)) <= 1:
            return share
    except ValueError:
        pass
    raise ArgumentTypeError(f"should be a number from 0 to 1, not {text!r}")


def _faults(report: Report) -> Iterator[str]:
    faults = [outcome for outcome in report.outcomes if outcome.result in ("wrong", "missed")]
    for fault in faults:
        expected = "nothing" if fault.expected is None else f"{fault.expected!r:.80}"
        got = "nothing" if fault.got is None else f"{fault.got!r:.80} ({fault.layer})"
        yield f"{fault.page}: {fault.field}: expected {expected}, got {got}"
    if faults:
        yield ""


def _table(report: Report) -> Iterator[str]:
    """A layer's cell is its right values, and after a slash its wrong ones."""
    from kyas.extraction.extractor import TRUST

    used = {outcome.layer for outcome in report.outcomes if outcome.layer}
    layers = [*(layer for layer in TRUST if layer in used), *sorted(used - TRUST.keys())]
    rows = [["field", *layers, "right", "wrong", "missed", "not printed"]]
    for name in [*dict.fromkeys(outcome.field for outcome in report.outcomes), None]:
        by_layer = [
            (report.count("right", name, n), report.count("wrong", name, n)) for n in layers
        ]
        cells = [f"{right}/{wrong}" if right or wrong else "" for right, wrong in by_layer]
        totals = (report.count(r, name) for r in ("right", "wrong", "missed", "unprinted"))
        rows.append([name or "all", *cells, *map(str, totals)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])


def _summary(report: Report, with_model: bool) -> Iterator[str]:
    yield "\nA layer's column is right/wrong. Values that a page does not print are left out."
    yield f"Pages {report.pages}, precision {report.precision:.3f}, recall {report.recall:.3f}."
    yield f"The model cost ${report.cost:.4f}." if with_model else "No model is configured."
