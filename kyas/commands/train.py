from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from kyas.cli.base import STORED_JOB_HELP, KyasCommand, print_json_lines
from kyas.pipelines.stored_jobs import jobs_with_entries


class Command(KyasCommand):
    summary = "Refit the gate and the matcher from reviews, and keep the better models"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", help=STORED_JOB_HELP)
        add("--undo", action="store_true", help="go back to the job's own models")
        add("--jsonl", action="store_true", help="print a JSON line per model")

    def execute(self, opts: Namespace) -> None:
        from kyas.matching.audit.training import forget, train

        with self.open_store() as store:
            for _, job in jobs_with_entries(store, opts.job):
                if opts.undo:
                    forget(store, job)
                    print(f"{job.name}: the job's own gate and matcher are in use")
                    continue
                for name, trial in train(store, job).items():
                    if opts.jsonl:
                        print_json_lines([{"job": job.name, "model": name, **asdict(trial)}])
                    else:
                        print(f"{job.name} {name}: {trial}")
