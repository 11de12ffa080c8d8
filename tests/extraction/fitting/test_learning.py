import random

import numpy as np
import pytest

from kyas.extraction.fitting.learning import Dataset, Size
from kyas.extraction.subjects.judges import FeatureRow, Judge


def fitted(rows, answers, sites=None, *, with_words=True):
    sites = sites or [f"site {n % 12}" for n in range(len(rows))]
    lesson = Dataset(rows, answers, sites)
    return lesson.fit(np.arange(len(rows)), Size(trees=30, depth=2), with_words=with_words)


def test_a_judge_answers_with_the_rate_that_it_saw():
    chance = random.Random(1)
    rows = [FeatureRow({"size": n % 2}, {}) for n in range(3000)]
    answers = [chance.random() < (0.9 if n % 2 else 0.3) for n in range(3000)]
    assert fitted(rows, answers)(rows[:2]) == pytest.approx([0.3, 0.9], abs=0.04)


def test_a_judge_is_the_same_after_it_is_stored():
    rows = [FeatureRow({"size": n % 7}, {"yes" if n % 3 else "no": 1.0}) for n in range(600)]
    judge = fitted(rows, [bool(n % 3 and n % 7) for n in range(600)])
    stored = Judge.from_arrays(judge.to_arrays())
    assert stored(rows[:21]) == pytest.approx(judge(rows[:21]), abs=0.02)
    assert [chance > 0.5 for chance in stored(rows[:3])] == [False, True, True]


def test_a_word_of_one_site_alone_gets_no_weight():
    sites = [f"site {n % 12}" for n in range(600)]
    rows = [FeatureRow({"size": 1}, {site: 1.0, "the": 1.0}) for site in sites]
    judge = fitted(rows, [site == "site 3" for site in sites], sites)
    assert judge([rows[3]]) == judge([rows[4]])


def test_a_general_judge_learns_no_words():
    rows = [FeatureRow({"size": 1}, {"yes" if n % 2 else "no": 1.0}) for n in range(600)]
    judge = fitted(rows, [bool(n % 2) for n in range(600)], with_words=False)
    assert judge([rows[0]]) == judge([rows[1]])
