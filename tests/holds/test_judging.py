import pytest

from kyas.documents.sketch import Sketch
from kyas.holds.changes import Kind, Suspect
from kyas.holds.judging import Tally, judge
from tests.support.web import prose


def long_text(seed):
    return Sketch.of(prose(seed, 12))


def suspects(count, kind, before=long_text, now=lambda _: None, host="a.test"):
    return [
        Suspect(f"http://{host}/{n}", host, kind, "cause", True, before(n), now(n))
        for n in range(count)
    ]


def held(changes, of):
    return len(judge(changes, {"a.test": Tally(of - len(changes), of)}).held)


@pytest.mark.parametrize(
    ("lost", "of", "is_held"),
    [
        (1, 1, True),
        (3, 3, True),
        (4, 5, False),
        (5, 9, True),
        (9, 20, False),
        (10, 99, True),
        (100, 1000, False),
    ],
)
def test_how_many_lost_pages_are_a_mass(lost, of, is_held):
    assert held(suspects(lost, Kind.LOST), of) == lost * is_held


def test_an_owners_wish_is_held_only_for_a_whole_site():
    assert held(suspects(99, Kind.BARRED), of=100) == 0
    assert held(suspects(100, Kind.BARRED), of=100) == 100
    assert held(suspects(1, Kind.BARRED), of=1) == 0


def test_rewritten_pages_are_held_only_if_they_are_most_of_a_site():
    rewritten = suspects(40, Kind.REPLACED, now=lambda n: long_text(f"new {n}"))

    assert (held(rewritten, of=100), held(rewritten, of=60)) == (0, 40)
    assert held(rewritten[:3], of=3) == 0


def test_the_pages_of_a_list_may_shift():
    assert held(suspects(40, Kind.REPLACED, now=lambda n: long_text(n + 1)), of=40) == 0


def test_a_site_may_recover_from_a_notice_that_was_stored():
    recovered = suspects(40, Kind.REPLACED, before=lambda _: long_text("sorry"), now=long_text)

    assert held(recovered, of=40) == 0


def test_pages_of_an_old_store_are_held_for_a_notice_alone():
    unknown = {"kind": Kind.REPLACED, "before": lambda _: None}

    assert held(suspects(40, now=long_text, **unknown), of=40) == 0
    assert held(suspects(40, now=lambda _: long_text("sorry"), **unknown), of=40) == 40


def test_one_hosts_bad_day_is_no_outage_of_the_crawl():
    changes = suspects(1, Kind.REPLACED, now=lambda _: Sketch.of("Back soon."))

    judgement = judge(changes, {"a.test": Tally(0, 1), "b.test": Tally(9, 9)})

    assert (list(judgement.held), judgement.is_outage) == (["http://a.test/0"], False)
