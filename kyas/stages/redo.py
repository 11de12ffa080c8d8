"""Having standing decisions made again, as when a model has been added."""

from __future__ import annotations

from kyas.agents.harness import RULES
from kyas.stages.flow import Flow
from kyas.store import decisions, members


def redo(flow: Flow, *, only_deferred: bool = False) -> int:
    """Make deferred and rule-made work wait for the flow again, and return how many candidates
    that is. Their entries stand meanwhile."""
    job, store = flow.context.job.name, flow.context.store
    wanted = [decisions.standing(job, outcome="defer")]
    wanted += [] if only_deferred else [decisions.standing(job, decided_by=RULES)]
    number = store.write(lambda db: sum(members.decide_again(db, ids) for ids in wanted))
    flow.retry()  # which also takes up the pages that wait for a translation
    return number
