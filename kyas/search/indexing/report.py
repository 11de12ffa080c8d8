"""Formats the changes and the status of search indices for a terminal."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from kyas.search.indexing.builder import IndexChange
from kyas.search.indexing.catalogue import EMBEDDED
from kyas.search.indexing.indexer import BuildStatus
from kyas.search.indexing.updater import IndexUpdater
from kyas.utils.formatting import local_time, printable, tally

_FAILURES_NAMED = 5


def update_lines(updater: IndexUpdater) -> Iterator[str]:
    for label, outcomes in updater.outcomes.items():
        yield from outcome_lines(label, outcomes.values())
    if updater.skipped and any(updater.outcomes.values()):
        yield f"Nothing goes to {updater.skipped} in shadow mode; `kyas index update` sends it"
    for target, number in updater.private_at_targets().items():
        command = f"kyas index update --target {target.partition(' ')[0]}"
        yield f"Now private, and still at {target}: {number:,}; `{command}` removes them"


def outcome_lines(label: str, outcomes: Collection[IndexChange]) -> Iterator[str]:
    where = "" if label == EMBEDDED else f" at {label}"
    if done := sum((outcome.done for outcome in outcomes), Counter[str]()):
        text = tally({"written": done["sent"], "removed": done["removed"]})
        names = ", ".join(outcome.name for outcome in outcomes if outcome.done)
        yield f"Search indices{where}: {text} ({names})"
    for outcome in outcomes:
        yield from _notes(outcome, f"{outcome.name}{where}", label.partition(" ")[0])


def _notes(outcome: IndexChange, index: str, kind: str) -> Iterator[str]:
    def command(verb: str) -> str:
        return f"kyas index {verb} {outcome.name} --target {kind}"

    if outcome.swapped:
        yield f"Index {index}: the new build is live"
    if outcome.held:
        yield f"Held in index {index}: {outcome.held}"
        yield f"  That may be a fault. To go ahead: {command('update')} --force"
    if outcome.frozen:
        yield f"Index {index} is rolled back, and takes no changes until `{command('rebuild')}`"
    if outcome.busy:
        yield f"Index {index}: another process is working on it"
    if outcome.failed:
        yield f"Index {index} failed on {len(outcome.failed):,}; the next update tries them again:"
        for key, problem in list(outcome.failed.items())[:_FAILURES_NAMED]:
            yield f"  {key}: {printable(problem or '')}"


def status_lines(statuses: Sequence[BuildStatus]) -> Iterator[str]:
    width = max(len(each.alias) for each in statuses)
    for each in statuses:
        notes = {
            f"{each.failed:,} failed": each.failed,
            "rolled back": each.frozen and each.state == "live",
            "no stored job fills it": not each.fed,
        }
        text = ", ".join(note for note, holds in notes.items() if holds)
        row = f"{each.alias:<{width}}  {each.state:<8} {each.records:>9,} records"
        yield f"{row}  begun {local_time(each.created_at)}  {text}".rstrip()
