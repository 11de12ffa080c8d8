from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import JOB_HELP, KyasCommand, eprint, print_json_lines

if TYPE_CHECKING:
    from kyas.extraction.evaluation import Report


class Command(KyasCommand):
    summary = "Score a job against saved pages, by field and layer"
    usage = "--job JOB FOLDER"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("folder", type=Path, metavar="FOLDER", help="NAME.html files, each with a NAME.yaml")
        add("--job", required=True, help=JOB_HELP)
        add("--min-precision", type=_share, default=0, metavar="SHARE", help="fail below this")
        add("--min-recall", type=_share, default=0, metavar="SHARE", help="fail below this")
        add("--jsonl", action="store_true", help="print a JSON line per value")

    def execute(self, opts: Namespace) -> None:
        from kyas.extraction.evaluation import evaluate
        from kyas.jobs import load_job
        from kyas.providers import ExhaustedError, build_pool

        job = load_job(opts.job, self.config.domains)
        with ExitStack() as stack:
            if pool := build_pool(self.config, None):
                stack.callback(pool.close)
                eprint(pool.describe())
            try:
                report = evaluate(job, opts.folder.expanduser(), pool)
            except ExhaustedError as error:
                self.fail(error)
                return
        if opts.jsonl:
            print_json_lines(map(asdict, report.outcomes))
        else:
            print(*_mistakes(report), *_table(report), *_summary(report, bool(pool)), sep="\n")
        for name, floor in (("precision", opts.min_precision), ("recall", opts.min_recall)):
            figure = getattr(report, name)
            if figure < floor:
                self.fail(f"{name} {figure:.4f} is under its floor of {floor}")


def _share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise ArgumentTypeError(f"should be a number from 0 to 1, not {text!r}")


def _mistakes(report: Report) -> Iterator[str]:
    mistakes = [outcome for outcome in report.outcomes if outcome.result in ("wrong", "missed")]
    for mistake in mistakes:
        expected = "nothing" if mistake.expected is None else f"{mistake.expected!r:.80}"
        got = "nothing" if mistake.got is None else f"{mistake.got!r:.80} ({mistake.layer})"
        yield f"{mistake.page}: {mistake.field}: expected {expected}, got {got}"
    if mistakes:
        yield ""


def _table(report: Report) -> Iterator[str]:
    """Yield the table of results. A layer's cell shows right/wrong values."""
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
