import csv
import gc
import sys
from argparse import ArgumentParser, Namespace
from codecs import getwriter
from pathlib import Path

from kyas.cli.base import ENCODING_HELP, KyasCommand, eprint

EVIDENCE = "cluster_evidence"
CLUSTER = "cluster_id"


class Command(KyasCommand):
    summary = "Print a table as CSV, with a cluster id that duplicates share"
    usage = "--job JOB FILE"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE", help="CSV, JSON Lines or xlsx")
        add("--job", required=True, help="the job whose matching rules apply")
        add("--sheet", help="the sheet of a workbook to read")
        add("--encoding", metavar="NAME", help=ENCODING_HELP)
        add("--evidence", action="store_true", help="say why each row is a duplicate")

    def execute(self, opts: Namespace) -> None:
        from kyas.documents.tables import escape_formula
        from kyas.jobs import load_job
        from kyas.matching.baseline.collection import Collection
        from kyas.matching.baseline.duplicates import find_duplicates

        gc.disable()  # everything read stays in use, so collecting only costs time
        job = load_job(opts.job)
        collection = Collection(job, opts.file, opts.sheet, opts.encoding)
        table = collection.table
        duplicates = find_duplicates(job, collection)
        kept = [n for n, name in enumerate(table.header) if name not in (EVIDENCE, CLUSTER)]
        writer = csv.writer(getwriter("utf-8")(sys.stdout.buffer), lineterminator="\n")
        added = [EVIDENCE, CLUSTER] if opts.evidence else [CLUSTER]
        writer.writerow([*(escape_formula(table.header[n]) for n in kept), *added])
        for position, row in enumerate(table.rows):
            cells = [escape_formula(row.cells[n]) for n in kept]
            match = duplicates.get(position)
            if opts.evidence:
                cells.append(f"row {match.compared_with + 1}: {match.evidence}" if match else "")
            writer.writerow([*cells, (match.first if match else position) + 1])
        sys.stdout.buffer.flush()
        eprint(
            f"{opts.file}: {len(table.rows):,} rows, {len(duplicates):,} of them duplicates",
            *collection.notes(),
            sep="\n  ",
        )
