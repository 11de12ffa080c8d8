"""`kyas explain ID`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from kyas.cli.base import KyasCommand, print_json_lines
from kyas.pipelines.stored_jobs import stored_job_name


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] ID"

    def short_desc(self) -> str:
        return "Print the whole trace behind an entry or a decision"

    def add_arguments(self, parser: ArgumentParser) -> None:
        kinds = "of an entry, a candidate or a decision; or a title, a subject's key or a URL"
        parser.add_argument("id", metavar="ID", help=kinds)
        parser.add_argument("--job", help="only in this job")
        parser.add_argument("--history", action="store_true", help="earlier decisions too")
        parser.add_argument("--jsonl", action="store_true", help="print all of it as JSON Lines")

    def execute(self, opts: Namespace) -> None:
        from kyas.publishing.curation.explanation import explain, explanation_lines
        from kyas.store.serialise import to_json

        with self.open_store() as store:
            found = explain(store, opts.id, stored_job_name(store, opts.job))
        if opts.jsonl:
            print_json_lines(map(to_json, found))
        else:
            texts = ("\n".join(explanation_lines(one, history=opts.history)) for one in found)
            print("\n\n".join(texts))
