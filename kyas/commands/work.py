from __future__ import annotations

import signal
from argparse import ArgumentParser, Namespace
from contextlib import closing
from itertools import product
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING

from kyas.cli.base import STORED_JOB_HELP, KyasCommand, eprint, print_json_lines
from kyas.errors import InputError
from kyas.items import Stage
from kyas.pipelines.stored_jobs import open_session, stored_jobs, update_indices

if TYPE_CHECKING:
    from kyas.config import Config
    from kyas.store import Store
    from kyas.store.jobs import KnownJob


class Command(KyasCommand):
    summary = "Process the records that wait at a disabled, paused or interrupted stage"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", help=STORED_JOB_HELP)
        add("--follow", action="store_true", help="keep running, and wait for more")
        add(
            "--stage",
            nargs="+",
            action="extend",
            choices=[stage.value for stage in Stage],
            metavar="STAGE",
            help=f"only these stages: {', '.join(Stage)}",
        )
        dead = parser.add_mutually_exclusive_group()
        dead.add_argument("--dead", action="store_true", help="list dead letters as JSON Lines")
        dead.add_argument("--retry", action="store_true", help="queue dead letters again, and exit")

    def execute(self, opts: Namespace) -> None:
        stages = [Stage(name) for name in opts.stage or ()]
        if opts.dead or opts.retry:
            with self.open_store() as store:
                act = _list_dead_letters if opts.dead else _retry
                act(store, stored_jobs(store, opts.job), stages or list(Stage))
            return
        for stage in stages:
            if stage not in self.config.stages:
                raise InputError(f"--stage {stage}: KYAS_{stage.upper()}_ENABLED is off")
        if opts.job and self.config.queues_enabled:
            raise InputError("--job: a stage's queue serves all jobs (KYAS_QUEUES_ENABLED)")
        self._work(self.config.only(stages or list(Stage)), opts.job, follow=opts.follow)

    def _work(self, config: Config, job: str | None, *, follow: bool) -> None:
        from kyas.extensions.monitoring.serving import monitored
        from kyas.pipelines.stages.worker.loop import WorkerLoop

        stopping = sigterm_event()
        patience = (lambda: not stopping.is_set()) if follow else None
        with self.open_store(create=follow, patience=patience) as store, monitored(config, store):
            loop = WorkerLoop(
                store,
                config,
                lambda known: open_session(
                    store,
                    self.config,
                    known,
                    "work",
                    self.settings,
                    only=config.stages,
                    stopping=stopping.is_set,
                ),
                lambda: _jobs_with_work(store, config, job),
                stopping,
            )
            if follow:
                eprint(f"Working on {', '.join(config.stages)}.")
            with closing(loop):
                loop.run(follow=follow)
            if config.publish_enabled and not (loop.ended or stopping.is_set()):
                update_indices(store, config)
        if not (loop.ended or stopping.is_set()):
            eprint("Nothing waits.")
        left = [row for session in loop.ended.values() for row in session.left_waiting]
        failed = any(row.has_failed for row in left if row.stage in config.stages)
        self.exitcode = int(failed and not follow)


def sigterm_event() -> Event:
    """Return an event that SIGTERM sets.

    A thread sets it: the handler would deadlock if it interrupted `Event.wait` while that holds
    the event's lock. `SimpleQueue.put` is safe in a handler."""
    event = Event()
    signals: SimpleQueue[int] = SimpleQueue()

    def relay() -> None:
        signals.get()
        event.set()

    Thread(target=relay, name="kyas-sigterm", daemon=True).start()
    signal.signal(signal.SIGTERM, lambda number, _: signals.put(number))
    return event


def _list_dead_letters(store: Store, known: list[KnownJob], stages: list[Stage]) -> None:
    from kyas.store import backlog

    with store.read() as db:
        for job, stage in product(known, stages):
            print_json_lines(backlog.dead_letters(db, job.name, stage))


def _retry(store: Store, known: list[KnownJob], stages: list[Stage]) -> None:
    from kyas.store import backlog

    number = store.write(
        lambda db: sum(backlog.retry(db, job.name, stages, backlog.FAILED) for job in known)
    )
    eprint(f"Waiting again: {number:,}")


def _jobs_with_work(store: Store, config: Config, reference: str | None) -> list[KnownJob]:
    from kyas.extraction.db import marks
    from kyas.holds import db as holds
    from kyas.matching.db import decisions
    from kyas.matching.deferrals import UNTRANSLATED
    from kyas.publishing.db import event_streams, outbox
    from kyas.store import backlog

    has_model = config.model_url or config.providers
    with store.read() as db:
        return [
            job
            for job in stored_jobs(store, reference)
            if backlog.waiting(db, job.name)
            or holds.count_undecided(db, job.name)
            or marks.hosts_to_mend(db, job.name)
            or outbox.has_work(db, job.name)
            or (config.nats_url and event_streams.unsent(db, job.name))
            or (has_model and UNTRANSLATED in decisions.deferral_reasons(db, job.name))
        ]
