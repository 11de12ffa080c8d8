from itertools import islice

import pytest
from sqlalchemy import select

from kyas.jobs.job import Job
from kyas.scheduler.link_model import scorer
from kyas.store.tables.crawl import IS_WAITING, queues, urls
from tests.support.crawl_state import crawler
from tests.support.topics import APIARY, COURT, GARAGE, KEYWORDS, prose
from tests.support.web import links

SEED = "http://a.test/"


class Site(dict):
    def put(self, url, *targets, subject=APIARY, menu=()):
        text = prose(subject, url, 14 * (subject == APIARY))
        main = f"<h1>Notes</h1><p>{text}</p>{links(*targets)}<p>{text[:200]}</p>"
        self[url] = f"<nav>{links(*menu)}</nav><main><article>{main}</article></main>"
        return url


@pytest.fixture
def site():
    return Site()


@pytest.fixture
def crawl(store, site):
    def crawl(pages=None, limits=None, **topic):
        topic = {"keywords": KEYWORDS.split()} | topic
        job = Job(name="bees", topic=topic, seeds=[SEED], crawl=limits)
        with crawler(store, job, site.get) as step:
            return list(islice(iter(step, None), pages))

    return crawl


def priorities(store):
    with store.read() as db:
        return dict(db.execute(select(urls.c.url, urls.c.priority).where(IS_WAITING)).all())


def test_a_priority_rises_with_each_good_parent_and_falls_with_a_poor_one(store, site, crawl):
    target = "http://b.test/x"
    parents = [
        (site.put(f"{SEED}{n}", target, subject=subject), "Honey bees")
        for n, subject in enumerate([APIARY, APIARY, GARAGE])
    ]
    site.put(SEED, target, *parents)
    seen = []
    for url in [SEED, *dict(parents)]:
        assert crawl(1) == [url]
        seen.append(priorities(store)[target])
    assert seen[0] < seen[1] < seen[2] > seen[3]


def test_a_host_with_off_topic_pages_loses_priority_at_once(site, crawl):
    barren = [site.put(f"http://b.test/{n}", subject=GARAGE) for n in range(100)]
    rich = [site.put(f"http://c.test/{n}") for n in range(10)]
    site.put(SEED, *barren, *rich)
    assert set(rich) <= set(crawl(15))


def test_the_model_learns_from_dead_links(site, crawl):
    alive = [site.put(f"{SEED}new/{n}") for n in range(10)]
    site.put(SEED, *(f"{SEED}old/{n}" for n in range(100)), *alive)
    assert set(alive) <= set(crawl(20))


def test_index_pages_that_add_posts_beat_those_that_repeat_them(site, crawl):
    def index(url, numbers):
        posts = [(site.put(f"{SEED}post/{n}"), f"Honey from hive {n}") for n in numbers]
        site[url] = f"<title>{url}</title><main>{links(*posts)}</main>"
        return url

    tags = [index(f"{SEED}tag/{n}", range(4)) for n in range(30)]
    months = [index(f"{SEED}month/{n}", range(4 * n, 4 * n + 4)) for n in range(1, 7)]
    site.put(SEED, menu=[*tags, *months])
    assert set(months) <= set(crawl(42))


def test_pages_that_are_not_judged_lengthen_a_tunnel(site, crawl):
    for n in range(9):
        site.put(f"{SEED}{n}", f"{n + 1}")
        site[f"{SEED}{n}"] += '<meta name="robots" content="noindex">'
    site.put(SEED, "0")
    assert len(crawl(limits={"tunnel": 2})) == 4


def test_low_scoring_urls_are_sometimes_explored(site, crawl, monkeypatch):
    monkeypatch.setattr(scorer, "REVIEW_EVERY", 3)
    likely = [(site.put(f"{SEED}{n}"), "Honey bees") for n in range(40)]
    unlikely = [site.put(f"http://b.test/{n}") for n in range(200)]
    site.put(SEED, *likely, menu=unlikely)
    assert set(unlikely) & set(crawl(30))


def test_a_host_whose_budget_is_spent_is_not_explored(store, site, crawl, monkeypatch):
    monkeypatch.setattr(scorer, "REVIEW_EVERY", 2)
    elsewhere = [site.put(f"http://h{n}.test/") for n in range(8)]
    site.put(SEED, *(f"{SEED}{n}" for n in range(100)), *elsewhere)
    assert set(crawl(limits={"max_pages_per_host": 1})) == {SEED, *elsewhere}
    assert max(priorities(store).values()) <= scorer.TOP


def test_an_edited_topic_starts_from_a_clean_slate(store, site, crawl):
    cars = site.put(f"{SEED}1", subject=GARAGE), "Honey and engines"
    engines = site.put("http://b.test/engines", subject=GARAGE)
    bees = [site.put(f"{SEED}bee/{n}") for n in range(6)]
    site.put(SEED, cars, *bees, engines)
    assert cars[0] in crawl(4)

    crawl(0, keywords="engine")
    with store.read() as db:
        assert set(db.scalars(select(queues.c.judged))) == {0}
    assert set(crawl(2, keywords="engine")) == {cars[0], engines}


def test_an_unchanged_topic_and_an_excluded_page_cause_no_fetch(site, crawl):
    site.put(SEED, site.put(f"{SEED}cars", subject=GARAGE))
    crawl()
    assert crawl(keywords=KEYWORDS.upper().split()[::-1]) == []
    assert crawl(limits={"exclude": "cars"}, keywords="engine") == []


def test_examples_are_learnt_anew_for_an_edited_topic(site, crawl):
    example = site.put("http://b.test/", subject=COURT)
    site.put(SEED)
    crawl(examples=example)
    assert crawl(examples=example, keywords="judge") == [example]
