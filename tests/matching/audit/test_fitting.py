from dataclasses import replace

from kyas.matching.audit.fitting import HELD_OUT, LabelledExample, refit
from kyas.matching.audit.sampling import stable_random

START = {"name": 2.0, "alias": 2.0, "unseen": 5.0}
EXAMPLES = [
    LabelledExample(str(n), {"name" if n % 2 else "alias": 1}, bool(n % 2)) for n in range(60)
]


def fit(examples, current=START):
    return refit(examples, START, current, spread=1.5, costly=False)


def test_a_better_model_is_adopted_once():
    trial, weights = fit(EXAMPLES)
    assert (trial.adopted, trial.errors_after) == (True, 0)
    assert weights["alias"] < 0 < weights["name"]
    assert weights["unseen"] == 5
    assert not fit(EXAMPLES, weights)[0].adopted


def test_what_does_not_hold_on_the_labels_kept_aside_is_not_adopted():
    flipped = [replace(e, answer=e.answer != (stable_random(e.group) < HELD_OUT)) for e in EXAMPLES]
    trial, weights = fit(flipped)
    assert trial.errors_after > trial.errors_before
    assert (trial.adopted, weights) == (False, START)


def test_fewer_errors_do_not_make_up_for_more_wrong_merges():
    mostly = [LabelledExample(str(n), {"alias": 1}, n % 4 > 0) for n in range(100)]
    trial, _ = fit(mostly, {"alias": -1})
    assert trial.errors_after < trial.errors_before
    assert not trial.adopted


def test_a_few_labels_change_nothing():
    assert str(fit(EXAMPLES[:6])[0]).startswith("unchanged; 6 labels")
