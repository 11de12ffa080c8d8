"""Has earlier decisions made again, as when a model has been added."""

from sqlalchemy import Connection

from kyas.matching.agents.harness import RULES
from kyas.matching.db import decisions, members
from kyas.pipelines.stages.runner import StageRunner


def redo(runner: StageRunner, *, only_deferred: bool = False, with_model: bool = False) -> int:
    """Send deferred and rule-made decisions back to the decide stage, and return how many.

    Their entries stand meanwhile. What a model accepted before entries had requirements is included
    only `with_model`, so that rules never replace its verdict.
    """
    job = runner.context.job.name
    wanted = [decisions.select_candidates(job, outcome="defer")]
    if not only_deferred:
        wanted.append(decisions.select_candidates(job, decided_by=RULES))
        if with_model:
            wanted.append(members.exempt(job))

    def commit(db: Connection) -> int:
        number = sum(members.decide_again(db, ids) for ids in wanted)
        for ids in wanted:
            members.end_exemption(db, ids)
        return number

    number = runner.context.store.write(commit)
    runner.retry()  # this also reopens the pages that wait for a translation
    return number
