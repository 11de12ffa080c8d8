"""`kyas import --job JOB FILE`"""

from __future__ import annotations

import gc
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kyas.cli.base import KyasCommand
from kyas.errors import InputError


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] --job JOB FILE"

    def short_desc(self) -> str:
        return "Load human-made records as the baseline that candidates are compared with"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="CSV, JSON Lines or xlsx")
        parser.add_argument("--job", required=True, help="the job whose records these are")
        parser.add_argument("--sheet", help="which sheet of a workbook")
        parser.add_argument("--rename", action="store_true", help="let a known id change its name")

    def execute(self, opts: Namespace) -> None:
        from kyas.jobs import load_job
        from kyas.jobs.job import lasting_reference
        from kyas.matching.baseline.collection import Collection
        from kyas.matching.baseline.importing import RenamedError, import_records
        from kyas.store import backlog, jobs
        from kyas.store.runs import Run

        gc.disable()  # all that is read stays in use, so looking for garbage only costs time
        job = load_job(opts.job)
        collection = Collection(job, opts.file, opts.sheet)
        records = collection.records(strict=True)
        with self.open_store(create=True) as store:
            run, reason = Run(store, job.name, "import", lease_seconds=3600), "failed"
            try:
                done = import_records(store, job, run.id, records, rename=opts.rename)
                store.write(lambda db: jobs.remember(db, job.name, lasting_reference(opts.job), []))
                reason = "finished"
            except RenamedError as error:
                line = collection.table.rows[records.index(error.record)].line
                advice = "give --rename if they are one record"
                raise InputError(f"{opts.file}:{line}: {error}; {advice}") from None
            finally:
                run.end(reason)
            with store.read() as db:
                waiting = sum(row.records for row in backlog.waiting(db, job.name))
        lines = [
            f"{opts.file}: {done.added:,} added, {done.changed:,} changed, {done.known:,} known"
        ]
        if done.duplicates:
            lines.append(f"{done.duplicates:,} marked as duplicates")
        lines += collection.column_lines()
        if waiting:
            lines.append(f"{waiting:,} crawled records wait for `kyas work`")
        print(*lines, sep="\n  ", file=sys.stderr)
