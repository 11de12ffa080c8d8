"""`kyas dedupe --job JOB FILE`"""

from __future__ import annotations

import csv
import gc
import sys
from argparse import ArgumentParser, Namespace
from codecs import getwriter
from pathlib import Path

from kyas.cli.base import KyasCommand

EVIDENCE, CLUSTER = "cluster_evidence", "cluster_id"


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] --job JOB FILE"

    def short_desc(self) -> str:
        return "Print a table again as CSV, with a column that is equal for duplicates"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="CSV, JSON Lines or xlsx")
        parser.add_argument("--job", required=True, help="the job that says how records compare")
        parser.add_argument("--sheet", help="which sheet of a workbook")
        parser.add_argument("--evidence", action="store_true", help="say why, for each duplicate")

    def execute(self, opts: Namespace) -> None:
        from kyas.documents.tables import as_text
        from kyas.jobs import load_job
        from kyas.matching.baseline.collection import Collection
        from kyas.matching.baseline.duplicates import find_duplicates

        gc.disable()  # all that is read stays in use, so looking for garbage only costs time
        job = load_job(opts.job)
        collection = Collection(job, opts.file, opts.sheet)
        table, duplicates = collection.table, find_duplicates(job, collection)
        kept = [at for at, name in enumerate(table.header) if name not in (EVIDENCE, CLUSTER)]
        writer = csv.writer(getwriter("utf-8")(sys.stdout.buffer), lineterminator="\n")
        added = [EVIDENCE, CLUSTER] if opts.evidence else [CLUSTER]
        writer.writerow([*(as_text(table.header[at]) for at in kept), *added])
        for position, row in enumerate(table.rows):
            cells, found = [as_text(row.cells[at]) for at in kept], duplicates.get(position)
            if opts.evidence:
                cells.append(f"row {found.compared_with + 1}: {found.evidence}" if found else "")
            writer.writerow([*cells, (found.first if found else position) + 1])
        sys.stdout.buffer.flush()
        print(
            f"{opts.file}: {len(table.rows):,} rows, {len(duplicates):,} of them duplicates",
            *collection.column_lines(),
            sep="\n  ",
            file=sys.stderr,
        )
