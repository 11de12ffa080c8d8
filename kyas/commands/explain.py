from argparse import ArgumentParser, Namespace

from kyas.cli.base import KyasCommand, print_json_lines
from kyas.pipelines.stored_jobs import stored_job_name


class Command(KyasCommand):
    summary = "Print the whole trace behind an entry or a decision"
    usage = "ID"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        text = "an entry's, candidate's or decision's id, a title, a subject's key or a URL"
        add("id", metavar="ID", help=text)
        add("--job", help="only this job")
        add("--history", action="store_true", help="include earlier decisions")
        add("--jsonl", action="store_true", help="print JSON Lines")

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
