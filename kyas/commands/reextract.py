from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from kyas.cli import redo_base
from kyas.cli.base import eprint
from kyas.pipelines.stored_jobs import stored_jobs

if TYPE_CHECKING:
    from kyas.jobs import Job
    from kyas.pipelines.stages.runner import StageRunner
    from kyas.providers import Pool
    from kyas.store import Store
    from kyas.store.jobs import KnownJob


class Command(redo_base.RedoingCommand):
    summary = "Extract records again after their shape has changed"
    name = "reextract"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--full", action="store_true", help="redo every relevant page")

    def jobs(self, store: Store, opts: Namespace) -> list[KnownJob]:
        found = [
            known
            for known in stored_jobs(store, opts.job)
            if _pages_to_redo(store, known.load(self.config.domains), opts)
            or _has_waiting(store, known.name)
        ]
        if not found:
            hint = "" if opts.full else " After a change of selectors or aliases, use --full."
            eprint(f"No page needs to be redone.{hint}")
        return found

    def redo(self, runner: StageRunner, opts: Namespace, pool: Pool | None) -> Iterator[str]:
        from kyas.documents.snapshots import snapshot_folder
        from kyas.pipelines.rerun.reextraction import Reextraction

        job = runner.context.job
        snapshots = snapshot_folder(self.config.home, job.name)
        pages = _pages_to_redo(runner.context.store, job, opts)
        yield from _lines(job, Reextraction(runner, snapshots).run(pages))


def _pages_to_redo(store: Store, job: Job, opts: Namespace) -> list[str]:
    from kyas.store import stale

    with store.read() as db:
        current = None if opts.full else job.fingerprints
        return stale.pages_to_redo(db, job.name, current) if job.shapes else []


def _has_waiting(store: Store, job: str) -> bool:
    from kyas.store import backlog

    with store.read() as db:
        return any(row.reason == backlog.FOR_REEXTRACT for row in backlog.waiting(db, job))


def _lines(job: Job, counts: Mapping[str, int]) -> Iterator[str]:
    from kyas.pipelines.rerun.reextraction import APPROVED, ARCHIVED, KEPT, QUEUED, SNAPSHOT

    labels = {
        KEPT: "Pages taken from kept bodies",
        SNAPSHOT: "Pages taken from snapshots",
        APPROVED: "Pages left alone, as a person approved what they gave",
        QUEUED: "Pages with no copy, queued for the next crawl",
        ARCHIVED: "Pages with no copy, to be redone when their archive is crawled again",
    }
    for source, label in labels.items():
        if counts.get(source):
            yield f"{job.name}: {label}: {counts[source]:,}"
    if job.entries and (counts.get(QUEUED) or counts.get(ARCHIVED)):
        yield (
            f"{job.name}: The entries of pages with no copy stay, unless the crawl finds the page "
            "gone. Run `kyas reextract` again after it."
        )
