"""Finds the entries that some work withdraws, by doing it on a copy of the store."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from kyas.extraction.db import candidates
from kyas.matching.db import decisions, members
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.runner import StageRunner
from kyas.publishing.db import entries
from kyas.publishing.db.entries import LiveEntry
from kyas.store import Store, copying
from kyas.store.blobs import Overlay, trace_key
from kyas.store.runs import Run
from kyas.utils.formatting import count_label, printable

Work = Callable[[StageRunner], object]


@dataclass(frozen=True)
class Withdrawal:
    entry_id: str
    title: str
    reason: str


@dataclass(frozen=True)
class WithdrawalPreview:
    before: Sequence[LiveEntry] = ()
    withdrawals: Sequence[Withdrawal] = ()
    # The entries that rules would keep, and that a model will be asked about.
    up_to_model: Sequence[LiveEntry] = ()

    @property
    def is_harmless(self) -> bool:
        return not (self.withdrawals or self.up_to_model)


def preview(context: Context, work: Work) -> WithdrawalPreview:
    """Return what `work` would withdraw. No model is called, and nothing is stored or sent."""
    with context.store.read() as db:
        if not entries.totals(db, context.job.name):
            return WithdrawalPreview()
    with _scratch_copy(context.store) as scratch:
        with scratch.read() as db:
            before = entries.live(db, context.job.name)
        run = Run(scratch, context.job.name, "preview")
        # All stages are on, as one that is off now only leaves its work to `kyas work`.
        offline = replace(context, store=scratch, run_id=run.id, pool=None, promotion=None)
        runner = StageRunner(offline)
        try:
            with closing(runner):
                work(runner)
        finally:
            run.end("finished")
        withdrawals = withdrawn_since(scratch, before)
        with scratch.read() as db:
            judged = members.subjects_judged_in(db, run.id) if context.pool else set()
    gone = {withdrawal.entry_id for withdrawal in withdrawals}
    up_to_model = [e for e in before if e.entry_id not in gone and e.subject_id in judged]
    return WithdrawalPreview(before, withdrawals, up_to_model)


def withdrawn_since(store: Store, before: Sequence[LiveEntry]) -> list[Withdrawal]:
    """Return those of these entries that no longer stand, each with the reason."""
    with store.read() as db:
        return [
            Withdrawal(entry.entry_id, entry.title, _reason(store, db, entry))
            for entry in before
            if entries.get(db, entry.subject_id) is None
        ]


@contextmanager
def _scratch_copy(store: Store) -> Iterator[Store]:
    with TemporaryDirectory(prefix="kyas-preview-") as folder, Store(Path(folder)) as scratch:
        copying.copy_rows(store, scratch, lambda _table, _rows: None)
        scratch.blobs = Overlay(scratch.blobs.place, store.blobs)
        yield scratch


def _reason(store: Store, db: Connection, entry: LiveEntry) -> str:
    fates = (_candidate_reason(store, db, which, entry.subject_id) for which in entry.candidate_ids)
    return "; ".join(dict.fromkeys(fates)) or "no page stands behind it"


def _candidate_reason(store: Store, db: Connection, candidate_id: str, subject_id: int) -> str:
    """Say what became of one of the candidates that an entry was written from."""
    member = members.get(db, candidate_id)
    decision = decisions.latest(db, candidate_id)
    if member is None or member.subject_id is None or decision is None:
        return _what_page_gives(db, candidate_id)
    if decision.deferral:
        return decision.deferral
    if decision.outcome == "reject":
        trace = json.loads(store.blobs.get(trace_key(decision.trace_id)))
        reason: str = trace["steps"][-1]["answer"]["reason"]
        return reason[:1].lower() + reason[1:].rstrip(".")
    if member.subject_id == subject_id:
        return "none of its sentences is left to cite"
    if heir := entries.get(db, member.subject_id):
        return f"its page goes into the entry {heir.title} ({heir.entry_id})"
    return "its page goes to another subject, which has no entry yet"


def _what_page_gives(db: Connection, candidate_id: str) -> str:
    names = candidates.names_at(db, candidate_id)
    if not names:
        return "its page no longer names a subject"
    if len(names) > 1:
        return "its page no longer gives this subject"
    return f"its page is now read as being about {names[0]}"


def preview_lines(
    job: str, preview: WithdrawalPreview, *, has_model: bool, whole: bool
) -> Iterator[str]:
    """Describe a preview. Entries left to a model are only counted, unless `whole` is set."""
    by = " by rules alone" if has_model else ""
    if preview.withdrawals:
        total = count_label(len(preview.before), "entries")
        yield f"{job}: {len(preview.withdrawals):,} of {total} would be withdrawn{by}"
    else:
        yield f"{job}: no entry would be withdrawn{by}"
    yield from withdrawal_lines(preview.withdrawals)
    if preview.up_to_model:
        others = count_label(len(preview.up_to_model), "entries")
        hint = "" if whole else " (--dry-run lists them)"
        yield f"{job}: the model may withdraw {others} that rules would keep{hint}"
    if whole:
        yield from (f"  {each.entry_id}  {printable(each.title)}" for each in preview.up_to_model)


def withdrawal_lines(withdrawals: Sequence[Withdrawal]) -> Iterator[str]:
    for each in withdrawals:
        yield f"  {each.entry_id}  {printable(each.title)}: {printable(each.reason)}"
