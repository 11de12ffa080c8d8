"""Formats the entries that `kyas redo` and `kyas reextract` withdraw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kyas.pipelines.rerun.withdrawals import Withdrawal, WithdrawalPreview
from kyas.utils.formatting import count_label, printable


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
