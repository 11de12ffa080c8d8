"""Learns from reviews. The weights are stored, and the job's files stay as they are."""

import json

from kyas.jobs import Job
from kyas.matching import library
from kyas.matching.audit.fitting import HeldOutScore, LabelledExample, Weights, refit
from kyas.matching.audit.gate_weights import GateFeatures
from kyas.matching.db import reviews
from kyas.matching.encoder import Encoder
from kyas.matching.matcher import Matcher
from kyas.store import Store, checkpoints

# How far a weight is expected to be from its start, in log odds.
_WORD_SPREAD = 4.0
_PAIR_SPREAD = 1.5


def train(store: Store, job: Job) -> dict[str, HeldOutScore]:
    """Refit the gate and the matcher, and adopt each only if it is better. Later runs use it."""
    start = Matcher(Encoder(job)).weights
    with store.read() as db:
        pages = [_page(*row) for row in reviews.gate_labels(db, job.name)]
        pairs = [
            LabelledExample(f"subject {subject_id}", {**features, "bias": 1.0}, same)
            for subject_id, features, same in reviews.pair_labels(db, job.name)
        ]
        gate = library.learnt_weights(db, job.name, library.GATE)
        matcher = {**start, **library.learnt_weights(db, job.name, library.MATCHER)}
    # A page that is turned away is lost, and a wrong merge is worse than a missed one.
    gate_trial, words = refit(pages, {}, gate, spread=_WORD_SPREAD, costly=True)
    pair_trial, weights = refit(pairs, start, matcher, spread=_PAIR_SPREAD, costly=False)
    if gate_trial.adopted:
        _adopt(store, job, library.GATE, words)
    if pair_trial.adopted:
        _adopt(store, job, library.MATCHER, weights)
    return {"gate": gate_trial, "matcher": pair_trial}


def forget(store: Store, job: Job) -> None:
    """Drop the learnt weights, and keep the labels."""
    for name in (library.GATE, library.MATCHER):
        _adopt(store, job, name, {})


def _page(url: str, stored: bytes, on_topic: bool) -> LabelledExample:
    features = GateFeatures.load(stored)
    return LabelledExample(url, features.values, on_topic, features.log_odds)


def _adopt(store: Store, job: Job, name: str, weights: Weights) -> None:
    store.write(lambda db: checkpoints.save(db, job.name, name, json.dumps(weights).encode()))
