import random

import pytest

from kyas.jobs.entries import Audit
from kyas.matching.audit.estimate import error_rate, wilson
from kyas.matching.audit.sampling import draw
from kyas.matching.sources import Findings, SourcePage
from tests.support.library import page


def test_wilsons_interval_is_scipys():
    from scipy.stats import binomtest

    for wrong, size in [(0, 10), (3, 40), (25, 25)]:
        expected = binomtest(wrong, size).proportion_ci(method="wilson")
        assert wilson(wrong / size, size) == pytest.approx(tuple(expected), abs=1e-6)


def test_the_interval_covers_the_true_rate_although_the_sample_favours_errors():
    dice = random.Random(1)
    library = [(n < 80, 0.5) for n in range(200)] + [(n < 72, 0.05) for n in range(1800)]
    truth = 152 / 2000
    samples = [[entry for entry in library if dice.random() < entry[1]] for _ in range(200)]
    rates = list(map(error_rate, samples))
    assert sum(r.low <= truth <= r.high for r in rates) >= 190
    assert sum(r.rate for r in rates) / 200 == pytest.approx(truth, abs=0.01)
    assert min(r.wrong / r.labelled for r in rates) > truth


def test_no_labels_give_no_rate():
    assert error_rate([]) is None


@pytest.mark.parametrize(
    ("sites", "found", "stratum", "chance"),
    [
        ("ab", {}, "other", 0.05),
        ("a", {}, "single-source", 0.1),
        ("a", {"confidence": 0.5}, "low-confidence", 0.25),
        ("ab", {"sensitive": True}, "sensitive", 0.5),
    ],
)
def test_doubtful_entries_are_drawn_more_often(sites, found, stratum, chance):
    source_pages = [
        SourcePage(page(s), b"", 0.6, Findings(**{"confidence": 0.9} | found)) for s in sites
    ]
    draws = [draw(str(n), source_pages, Audit()) for n in range(500)]
    assert {(d.stratum, d.chance) for d in draws} == {(stratum, chance)}
    assert sum(d.sampled for d in draws) / 500 == pytest.approx(chance, abs=0.05)
