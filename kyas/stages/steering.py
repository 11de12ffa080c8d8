"""Keeps a frontier's priorities in step with what the link model learns."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import Any

from kyas.relevance.links import Lead, LinkModel
from kyas.stages.gate import GateStep
from kyas.store import leads, models
from kyas.store.frontiers import Frontier

RESCORE_EVERY = 25  # verdicts
RESCORE_BEST = 300
RESCORE_OTHERS = 300
SAVE_EVERY = 250
TOP = 1.0  # the link model scores below this; seeds and explored URLs lie above


class Steering:
    def __init__(self, gate: GateStep) -> None:
        self._gate = gate
        self._store = gate.store
        self._job = gate.job.name
        self._model = LinkModel(gate.job, gate.gate)
        self._verdicts = 0
        self._swept_to = 0
        self._random = random.Random(self._job)
        with self._store.read() as db:
            if state := models.load(db, self._job, "links"):
                self._model.restore(state)

    def score(self, rows: Sequence[Mapping[str, Any]]) -> list[float]:
        return self._model.score([_lead(row) for row in rows])

    def learn(self, frontier: Frontier, row: Mapping[str, Any], relevance: float) -> None:
        """Take in the verdict on a URL, given its row as it was before."""
        if row["parents"]:
            self._model.learn(_lead(row), relevance)
        self._verdicts += 1
        if self._verdicts % RESCORE_EVERY == 0:
            self._rescore(frontier)
        if self._verdicts % SAVE_EVERY == 0:
            self.save()
            self._gate.save()

    def save(self) -> None:
        if state := self._model.dump():
            self._store.write(lambda db: models.save(db, self._job, "links", state))

    def _rescore(self, frontier: Frontier) -> None:
        """The best, whose order counts now, and a sweep of the rest, where a find may lie."""
        with self._store.read() as db:
            others = leads.after(db, frontier, self._swept_to, RESCORE_OTHERS)
            best = leads.best(db, frontier, RESCORE_BEST)
        self._swept_to = 0 if others is None else self._swept_to + RESCORE_OTHERS
        rows = [row for row in (*best, *(others or [])) if row.priority <= TOP and row.parents]
        scored = list(zip(rows, self.score([row._mapping for row in rows]), strict=True))
        if others:
            # Exploring: what the model never fetches, it never learns to be wrong about.
            scored.append((self._random.choice(others), TOP + 0.1))
        self._store.write(lambda db: leads.prioritise(db, scored))


def _lead(row: Mapping[str, Any]) -> Lead:
    return Lead(
        url=row["url"],
        anchor=row["anchor"],
        context=row["context"],
        in_main=row["in_main"],
        language=row["language"],
        depth=row["depth"],
        parents=row["parents"],
        parent_relevance=row["parent_relevance"],
        tunnel=row["tunnel"],
        host_pages=row["judged"] or 0,
        host_relevant=row["host_relevant"] or 0,
    )
