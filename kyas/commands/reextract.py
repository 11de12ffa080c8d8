"""`kyas reextract`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping

from kyas.command import KyasCommand
from kyas.working import stored_jobs, working


class Command(KyasCommand):
    def short_desc(self) -> str:
        return "Redo the records whose shape has changed"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--job", help="only this job; its file, if that has moved")
        parser.add_argument(
            "--full",
            action="store_true",
            help="every relevant page, as for new selectors",
        )

    def execute(self, opts: Namespace) -> None:
        from kyas.documents.snapshots import snapshot_folder
        from kyas.stages.reextraction import Reextraction
        from kyas.store import stale

        idle = True
        with self.open_store() as store:
            for known in stored_jobs(store, opts.job):
                job = known.load(self.config.domains)
                with store.read() as db:
                    current = None if opts.full else job.fingerprints
                    wanted = stale.pages_to_redo(db, job.name, current) if job.shapes else []
                if not wanted:
                    continue
                idle = False
                with working(store, self.config, known, "reextract", self.settings) as session:
                    snapshots = snapshot_folder(self.config.home, job.name)
                    ways = Reextraction(session.flow, snapshots).run(wanted)
                print(*_lines(ways), sep="\n", file=sys.stderr)
                if any(row.has_failed for row in session.left_waiting):
                    self.exitcode = 1
        if idle:
            hint = "" if opts.full else " After a change of selectors or aliases, use --full."
            print(f"No page needs to be redone.{hint}", file=sys.stderr)


def _lines(ways: Mapping[str, int]) -> Iterator[str]:
    from kyas.stages.reextraction import ARCHIVED, KEPT, QUEUED, SNAPSHOT

    labels = {
        KEPT: "Pages taken from kept bodies",
        SNAPSHOT: "Pages taken from snapshots",
        QUEUED: "Pages with no copy, queued for the next crawl",
        ARCHIVED: "Pages with no copy, to be redone when their archive is crawled again",
    }
    yield from (f"  {label}: {ways[way]:,}" for way, label in labels.items() if ways.get(way))
