from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, eprint
from kyas.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from kyas.config import Config
    from kyas.jobs import Job
    from kyas.store import Store
    from kyas.store.jobs import KnownJob


class Command(KyasCommand):
    summary = "Promote shadow entries, and send them to the library"
    usage = "[ID ...]"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("entries", nargs="*", metavar="ID", help="an entry's id or key; by default all")
        add("--job", help="needed if several jobs write entries")
        add(
            "--mode",
            choices=["trickle", "live"],
            help="how to promote (default: KYAS_MODE, or live if that is shadow)",
        )
        add("--dry-run", action="store_true", help="list what would be sent, and change nothing")
        add_exclusive = parser.add_mutually_exclusive_group().add_argument
        add_exclusive("--list", action="store_true", help="list dead letters and other problems")
        add_exclusive("--retry", action="store_true", help="only send dead letters again")

    def execute(self, opts: Namespace) -> None:
        from kyas.pipelines.stored_jobs import jobs_with_entries, update_indices

        with self.open_store() as store:
            (known, job), *more = jobs_with_entries(store, opts.job)
            if more:
                raise InputError("--job: several jobs write entries; name one")
            with store.read() as db:
                chosen = dict(_id_and_title(db, job, reference) for reference in opts.entries)
            default_mode = "live" if self.config.mode == "shadow" else self.config.mode
            config = self.config.model_copy(update={"mode": opts.mode or default_mode})
            if opts.list or opts.dry_run:
                _show(store, job, config, chosen, opts)
            else:
                self._send(store, known, job, config, chosen, opts.retry)
                update_indices(store, config)

    def _send(
        self,
        store: Store,
        known: KnownJob,
        job: Job,
        config: Config,
        chosen: dict[str, str],
        retry: bool,
    ) -> None:
        from kyas.pipelines.stored_jobs import build_politeness, sites_of
        from kyas.publishing.db import deliveries
        from kyas.publishing.delivery.outbox import Outbox
        from kyas.publishing.delivery.promotion import promotion_of
        from kyas.publishing.delivery.report import sent_lines

        pacing = build_politeness(config, sites_of(known, config), self.settings, store)
        with closing(Outbox(store, job, config, pacing)) as outbox:
            queue = outbox.queue
            if retry:
                store.write(lambda db: queue.retry(db, chosen or None))
            elif promotion := promotion_of(config, job, store):

                def promote(db: Connection) -> None:
                    entries = chosen or deliveries.unpromoted(db, job.name, promotion.target)
                    deliveries.promote(db, job.name, entries, promotion)

                store.write(promote)
            try:
                outbox.drain(_show_progress if sys.stderr.isatty() else None)
            finally:
                _show_progress("")
                eprint(*sent_lines(outbox), sep="\n  ")
            outbox.check()
            self.exitcode = int(outbox.done["rejected"] > 0)


def _show(store: Store, job: Job, config: Config, chosen: dict[str, str], opts: Namespace) -> None:
    from kyas.publishing.db import deliveries
    from kyas.publishing.db.outbox import Queue
    from kyas.publishing.delivery.promotion import destination_of, promotion_of
    from kyas.publishing.delivery.report import planned_rows, problem_rows

    target = destination_of(config, job).name if config.publisher else None
    queue = Queue(job.name, target, config.trickle_per_day)
    if target and not (opts.list or opts.retry):
        try:
            promotion_of(config, job, store)
        except InputError as error:
            eprint(f"A real run would fail: {error}")
    with store.read() as db:
        if opts.list:
            rows = list(problem_rows(db, job.name, target, chosen))
        elif opts.retry:
            retried = [
                p for p in queue.failed_deliveries(db) if not chosen or p.entry.entry_id in chosen
            ]
            rows = list(planned_rows(db, queue, {}, config.mode, retried))
        else:
            new = deliveries.unpromoted(db, job.name, target)
            if chosen:
                new = {k: chosen[k] for k in chosen if k in new or k in queue.rationed(db)}
            rows = list(planned_rows(db, queue, new, config.mode, []))
    for row in rows:
        print(row)
    if opts.dry_run or not rows:
        ending = "No problems." if opts.list else f"Dry run: {len(rows):,} listed, none sent."
        eprint(ending)


def _id_and_title(db: Connection, job: Job, reference: str) -> tuple[str, str]:
    from kyas.publishing.db import entries, lookup

    subject_id = lookup.find_one(db, reference, job.name).subject_id
    found = entries.stored(db, subject_id) if subject_id else None
    if found is None:
        raise InputError(f"{reference!r}: has no entry; `kyas explain` says why")
    return found.entry.entry_id, found.entry.title


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
