"""The entries that `kyas redo` and `kyas reextract` withdraw, as lines for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kyas.pipelines.rerun.withdrawals import Withdrawal, WithdrawalPreview
from kyas.utils.formatting import printable, so_many


def preview_lines(
    job: str, preview: WithdrawalPreview, *, has_model: bool, whole: bool
) -> Iterator[str]:
    """Those that are left to a model are only counted, unless the `whole` list is wanted."""
    by = " by rules alone" if has_model else ""
    number, total = len(preview.withdrawals), so_many(len(preview.before), "entries")
    if number:
        yield f"{job}: {number:,} of {total} would be withdrawn{by}"
    else:
        yield f"{job}: no entry would be withdrawn{by}"
    yield from withdrawal_lines(preview.withdrawals)
    if preview.up_to_model:
        others = so_many(len(preview.up_to_model), "entries")
        hint = "" if whole else " (--dry-run lists them)"
        yield f"{job}: the model may withdraw {others} that rules would keep{hint}"
    if whole:
        yield from (f"  {each.entry_id}  {printable(each.title)}" for each in preview.up_to_model)


def withdrawal_lines(withdrawals: Sequence[Withdrawal]) -> Iterator[str]:
    for each in withdrawals:
        yield f"  {each.entry_id}  {printable(each.title)}: {printable(each.reason)}"
