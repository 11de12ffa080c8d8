import random
from dataclasses import replace

import pytest

from kyas.extraction.gate.gate import build_gate
from kyas.jobs.job import Job
from kyas.scheduler.link_model.features import LinkFeatures
from kyas.scheduler.link_model.model import LinkModel
from tests.support.topics import COURT, bee_job, teach

PLAIN = LinkFeatures(
    "http://a.test/posts/one", "A story", parents=1, parent_relevance=0.8, host_pages=2
)


@pytest.fixture
def model():
    return LinkModel(build_gate(bee_job()))


def gain(model, **changes):
    plain, changed = model.score([PLAIN, replace(PLAIN, **changes)])
    return changed - plain


@pytest.mark.parametrize(
    "changes",
    [
        {"anchor": "Moving hives"},
        {"url": "http://a.test/posts/urban%20beekeeping_2.html"},
        {"context": "A story of bees and honey"},
        {"parents": 2, "parent_relevance": 1.6},
        {"host_relevant": 2},
    ],
)
def test_what_raises_a_priority_from_the_start(model, changes):
    assert gain(model, **changes) > 0


@pytest.mark.parametrize(
    "changes",
    [
        {"in_main": False},
        {"anchor": ""},
        {"parents": 30, "parent_relevance": 3.0},
        {"tunnel": 2},
        {"host_pages": 40},
        {"url": "http://a.test/wp-login.php?next=1"},
        {"url": "http://a.test/posts/honey-bees?replytocom=7"},
        {"url": "http://social.test/submit?url=http%3A%2F%2Fa.test%2Fhoney-bees"},
    ],
)
def test_what_lowers_a_priority_from_the_start(model, changes):
    assert gain(model, **changes) < 0


def test_a_glossary_is_not_taken_for_the_terms_of_use(model):
    assert gain(model, url="http://a.test/terms/one") == 0


def test_a_telling_link_of_an_off_topic_hub_beats_a_plain_link_of_a_good_page(model):
    assert gain(model, anchor="Honey bees", parent_relevance=0.05, tunnel=1) > 0


def test_the_name_of_a_host_counts_until_it_is_visited(model):
    named, other = (replace(PLAIN, url=f"http://{host}.test/") for host in ("honey", "money"))
    new = model.score([replace(link, host_pages=0) for link in (named, other)])
    known = model.score([named, other])
    assert new[0] > new[1]
    assert known[0] == known[1]


def test_the_model_reads_anchors_with_the_vocabulary_of_the_gate():
    model = LinkModel(teach(build_gate(bee_job())))
    assert gain(model, anchor="Swarm") > 0 > gain(model, anchor="Clutch")


@pytest.mark.parametrize(
    ("good", "poor"),
    [
        ({"url": "http://a.test/2020/{}"}, {"url": "http://a.test/shop/{}"}),
        ({"anchor": "Diary {}"}, {"anchor": "Offer {}"}),
        ({"language": "sl"}, {"language": "fi"}),
    ],
)
def test_the_model_learns_which_links_are_on_topic(model, good, poor):
    def link(kind, word):
        return replace(PLAIN, **{key: value.format(word) for key, value in kind.items()})

    for word in COURT.split():
        model.learn(link(good, word), 0.9)
        model.learn(link(poor, word), 0.1)
    high, low = model.score([link(good, "unseen"), link(poor, "unseen")])
    assert high > low + 0.2


def test_good_parents_count_whatever_the_verdicts_say(model):
    for _ in range(400):
        model.learn(replace(PLAIN, parents=30, parent_relevance=29.0), 0.0)
        model.learn(replace(PLAIN, parents=30, parent_relevance=0.0), 1.0)
    scores = model.score([replace(PLAIN, parents=n, parent_relevance=0.9 * n) for n in range(1, 9)])
    assert scores == sorted(set(scores))


def test_a_score_does_not_depend_on_its_batch():
    model = LinkModel(teach(build_gate(bee_job()), 3))
    pick = random.Random(0).choice
    texts = ["", "bee", "the swarm", "a piston and honey"]
    links = [replace(PLAIN, anchor=pick(texts), context=pick(texts)) for _ in range(20)]
    for link in links:
        model.learn(link, pick([0.1, 0.9]))
    assert model.score(links) == pytest.approx([model.score([link])[0] for link in links])


@pytest.mark.parametrize("job", [bee_job(), Job(name="all")])
def test_odd_links_get_a_score(job):
    model = LinkModel(build_gate(job))
    links = [
        LinkFeatures(""),
        LinkFeatures("http://[::1/%ff%", "\ud800", "\0"),
        LinkFeatures(
            "http://a.test/" + "蜂" * 9000, "x" * 9000, parents=10**9, parent_relevance=1e9 + 1
        ),
    ]
    for link in links:
        model.learn(link, 1.0)
    assert all(0 <= score <= 1 for score in model.score(links))
    assert model.score([]) == []


def test_the_model_is_restored_from_a_dump(model):
    model.learn(PLAIN, 1.0)
    resumed = LinkModel(build_gate(bee_job()))
    assert resumed.score([PLAIN]) != model.score([PLAIN])
    resumed.restore(model.dump())
    for each in (model, resumed):
        each.learn(PLAIN, 0.2)
    assert resumed.score([PLAIN]) == model.score([PLAIN])
