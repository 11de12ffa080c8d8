"""`kyas correct`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from kyas.cli.base import KyasCommand
from kyas.errors import InputError
from kyas.pipelines.stored_jobs import jobs_with_entries, stored_job_name, working


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] ID"

    def short_desc(self) -> str:
        return "Correct an entry's name, category, province or a fact, for good"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add(
            "id",
            metavar="ID",
            help="an entry, or its title; alone, lists facts and corrections",
        )
        add("--name", help="the entry's title")
        add("--category", help="by name or id")
        add("--province", help="by name or id")
        add("--fact", metavar="WORDS", help="some words of the fact, for --to or --drop")
        add("--to", metavar="TEXT", help="what that fact is to say")
        add("--drop", action="store_true", help="leave that fact out")
        add("--undo", type=int, metavar="N", help="take back this correction")
        add("--job", help="the job's file, if that has moved")

    def execute(self, opts: Namespace) -> None:
        from kyas.publishing.curation.correction import Curator
        from kyas.publishing.curation.report import correction_line
        from kyas.publishing.db import lookup
        from kyas.utils.formatting import printable

        flags = ("name", "category", "province", "fact", "to")
        changes = {flag: getattr(opts, flag) for flag in flags}
        changing = any(value is not None for value in changes.values())
        if (opts.fact is not None) != (opts.to is not None) + opts.drop:
            raise InputError("--fact goes with either --to or --drop")
        if changing and opts.undo is not None:
            raise InputError("--undo goes with no other change")
        with self.open_store() as store:
            with store.read() as db:
                target = lookup.find_one(db, opts.id, stored_job_name(store, opts.job))
            [(known, job)] = jobs_with_entries(store, opts.job or target.job)
            curator = Curator(store, job)
            reference = target.entry_id or opts.id  # a title may be what changes
            if changing:
                curator.correct(reference, **changes)
            elif opts.undo is not None:
                curator.undo(reference, opts.undo)
            if changed := changing or opts.undo is not None:
                with working(store, self.config, known, "correct", self.settings) as session:
                    session.runner.work()
            proof = curator.read(reference)
        entry = proof.entry
        print(printable(f"{entry.entry_id}  {entry.title}" if entry else f"{proof.key}: no entry"))
        for fact in [] if changed else proof.facts:
            print(f"  - {printable(fact)}")
        for correction in proof.corrections:
            print(f"  {correction_line(correction, job)}")
