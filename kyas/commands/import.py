from __future__ import annotations

import gc
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import ENCODING_HELP, KyasCommand, eprint
from kyas.errors import InputError

if TYPE_CHECKING:
    from kyas.items import Candidate
    from kyas.jobs import Job
    from kyas.matching.baseline.collection import Collection
    from kyas.matching.baseline.importing import Imported
    from kyas.store import Store


class Command(KyasCommand):
    summary = "Load human-made records as the baseline for new candidates"
    usage = "--job JOB FILE"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE", help="CSV, JSON Lines or xlsx")
        add("--job", required=True, help="the job that owns the records")
        add("--sheet", help="the sheet of a workbook to read")
        add("--encoding", metavar="NAME", help=ENCODING_HELP)
        add("--rename", action="store_true", help="let a known id change its name")

    def execute(self, opts: Namespace) -> None:
        from kyas.cli.baseline import deciding_again
        from kyas.jobs import load_job
        from kyas.matching.baseline.collection import Collection

        gc.disable()  # everything read stays in use, so collecting only costs time
        job = load_job(opts.job)
        collection = Collection(job, opts.file, opts.sheet, opts.encoding)
        records = collection.records(strict=True)
        with (
            self.open_store(create=True) as store,
            deciding_again(store, job.name, self.config, self.settings),
        ):
            counts = _import(store, job, collection, records, opts)
            totals = f"{counts.added:,} added, {counts.changed:,} changed, {counts.known:,} known"
            lines = [f"{opts.file}: {totals}"]
            if counts.duplicates:
                lines.append(f"{counts.duplicates:,} marked as duplicates")
            eprint(*lines, *collection.notes(), sep="\n  ")
            gc.enable()


def _import(
    store: Store, job: Job, collection: Collection, records: list[Candidate], opts: Namespace
) -> Imported:
    from kyas.jobs.job import stable_reference
    from kyas.matching.baseline.importing import RenamedError, import_records
    from kyas.store import jobs
    from kyas.store.runs import Run

    run = Run(store, job.name, "import", lease_seconds=3600)
    reason = "failed"
    try:
        counts = import_records(store, job, run.id, records, rename=opts.rename)
        store.write(lambda db: jobs.remember(db, job.name, stable_reference(opts.job), []))
        reason = "finished"
    except RenamedError as error:
        line = collection.table.rows[records.index(error.record)].line
        advice = "give --rename if they are one record"
        raise InputError(f"{opts.file}:{line}: {error}; {advice}") from None
    finally:
        run.end(reason)
    return counts
