from argparse import ArgumentParser, Namespace

from kyas.cli.base import KyasCommand
from kyas.errors import InputError
from kyas.pipelines.stored_jobs import jobs_with_entries, open_session, stored_job_name


class Command(KyasCommand):
    summary = "Permanently correct an entry's name, category, province or facts"
    usage = "ID"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("id", metavar="ID", help="an entry's id or title; alone, list facts and corrections")
        add("--name", help="the new title")
        add("--category", help="the new category's name or id")
        add("--province", help="the new province's name or id")
        add("--fact", metavar="WORDS", help="some words of the fact, for --to or --drop")
        add("--to", metavar="TEXT", help="the fact's new text")
        add("--drop", action="store_true", help="remove the fact")
        add("--undo", type=int, metavar="N", help="undo this correction")
        add("--job", help="the job's file, if it has moved")

    def execute(self, opts: Namespace) -> None:
        from kyas.publishing.curation.correction import Curator
        from kyas.publishing.curation.report import correction_line
        from kyas.publishing.db import lookup
        from kyas.utils.formatting import printable

        flags = ("name", "category", "province", "fact", "to")
        changes = {flag: getattr(opts, flag) for flag in flags}
        has_changes = any(value is not None for value in changes.values())
        edits_fact = opts.to is not None or opts.drop
        if (opts.fact is not None) != edits_fact or (opts.to is not None and opts.drop):
            raise InputError("--fact goes with either --to or --drop")
        if has_changes and opts.undo is not None:
            raise InputError("--undo goes with no other change")
        with self.open_store() as store:
            with store.read() as db:
                target = lookup.find_one(db, opts.id, stored_job_name(store, opts.job))
            [(known, job)] = jobs_with_entries(store, opts.job or target.job)
            curator = Curator(store, job)
            reference = target.entry_id or opts.id  # the title may change
            if has_changes:
                curator.correct(reference, **changes)
            elif opts.undo is not None:
                curator.undo(reference, opts.undo)
            changed = has_changes or opts.undo is not None
            if changed:
                with open_session(store, self.config, known, "correct", self.settings) as session:
                    session.runner.work()
            corrected = curator.read(reference)
        entry = corrected.entry
        heading = f"{entry.entry_id}  {entry.title}" if entry else f"{corrected.key}: no entry"
        print(printable(heading))
        if not changed:
            for fact in corrected.facts:
                print(f"  - {printable(fact)}")
        for correction in corrected.corrections:
            print(f"  {correction_line(correction, job)}")
