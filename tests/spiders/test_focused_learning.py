"""Where a focused crawl goes, and what it learns on the way."""

import numpy as np
import pytest
import yaml

from kyas.extraction.gate.trained import GateModel
from tests.support.topics import APIARY, COURT, GARAGE, KEYWORDS, prose
from tests.support.web import Reply, links

SEED = "http://a.test/"
SERIAL = {"CONCURRENT_REQUESTS": 1}


@pytest.fixture
def put(web):
    """Serves a page about bees, or about `subject`, with links in its main text."""

    def put(url, *targets, subject=APIARY, keywords=None, html=""):
        keywords = 14 * (subject == APIARY) if keywords is None else keywords
        text = prose(subject, url, keywords)
        main = f"<h1>Notes</h1><p>{text}</p>{html}{links(*targets)}<p>{text[:200]}</p>"
        web[url] = Reply(f"<title>Notes</title><main><article>{main}</article></main>", delay=0.01)
        return url

    return put


@pytest.fixture
def job(kyas):
    """Writes the job file, and returns the command that crawls it."""

    def job(seeds=(SEED,), crawl=None, **topic):
        topic = {"keywords": KEYWORDS.split()} | topic
        fields = {"name": "bees", "topic": topic, "seeds": list(seeds), "crawl": crawl}
        return "crawl", "focused", "-a", f"job={kyas.write('job.yaml', yaml.dump(fields))}"

    return job


def kept(kyas):
    return {page["url"] for page in kyas.export("pages") if page["relevant"]}


def test_anchor_address_context_and_parents_each_move_a_link_forward(kyas, web, put, job):
    plain = [put(f"{SEED}p{n}") for n in range(16)]
    named, addressed, framed, shared = (put(SEED + p) for p in ("n", "honey", "f", "s"))
    friends = [(put(f"{SEED}hive-{n}", shared), "Bee hives") for n in range(2)]
    frame = f'<p>Honey bees fill a hive with honey, <a href="{framed}">Read on</a> to see how.</p>'
    put(SEED, *plain, (named, "Moving a hive"), addressed, shared, *friends, html=frame)
    kyas(*job(), **SERIAL)
    assert {named, addressed, framed, shared} <= set(web.urls()[:11])


def test_a_tunnel_is_bounded_and_a_kept_page_ends_it(kyas, web, put, job):
    for name, oasis in (("dry", None), ("wet", 2)):
        for n in range(8):
            put(f"{SEED}{name}{n}", f"{name}{n + 1}", subject=APIARY if n == oasis else GARAGE)
    put(SEED, "dry0", "wet0")
    kyas(*job(crawl={"tunnel": 2}))
    assert (len(web.urls("dry")), len(web.urls("wet"))) == (3, 6)


@pytest.mark.slow
def test_an_off_topic_index_is_followed_for_as_long_as_it_pays(kyas, web, put, job):
    for n in range(14):
        subject = APIARY if n < 7 else COURT
        posts = [put(f"{SEED}post/{n}-{k}", subject=subject) for k in range(3)]
        onward = f'<nav><a href="/archive/{n + 1}">Older</a></nav>'
        web[f"{SEED}archive/{n}"] = (
            f"<title>Archive {n}</title><main>{links(*posts)}</main>{onward}"
        )
    kyas(*job(seeds=[f"{SEED}archive/0"]), **SERIAL)
    assert len(kept(kyas)) == 21
    assert len(web.urls("archive")) < 14


@pytest.mark.slow
def test_the_learnt_vocabulary_outlives_a_kill(kyas, web, put, job):
    faint = put("http://b.test/", keywords=2)
    pages = [put(f"{SEED}{n}", subject=(APIARY, GARAGE)[n % 2]) for n in range(46)]
    put(SEED, *pages)
    kyas(*job(seeds=[faint]), KYAS_HOME="untaught")
    assert not kyas("export", "pages", KYAS_HOME="untaught").rows[0]["relevant"]

    web[f"{SEED}last"] = Reply(delay=60)
    put(SEED, *pages, html='<nav><a href="/last"></a></nav>')
    kyas.start(*job(), **SERIAL).stop_when(lambda: len(web.urls(SEED)) > 44 or web.urls("last"))
    put(f"{SEED}last")
    kyas(*job(seeds=[faint]), CLOSESPIDER_PAGECOUNT=3, **SERIAL)
    assert faint in kept(kyas)


def test_an_example_page_is_fetched_and_stands_in_for_keywords(kyas, put, job):
    example = put("http://b.test/", keywords=0)
    like, unlike = put(f"{SEED}like", keywords=0), put(f"{SEED}unlike", subject=GARAGE)
    others = [put(f"{SEED}{n}", subject=COURT) for n in range(8)]
    put(SEED, *others, like, unlike, subject=COURT)
    kyas(*job(examples=[example]), **SERIAL)
    assert kept(kyas) == {example, like}


@pytest.mark.slow
def test_an_edited_topic_gives_the_rejected_pages_another_chance(kyas, web, put, job):
    bees, court = put(f"{SEED}1"), put(f"{SEED}2", subject=COURT)
    cars = put(f"{SEED}3", subject=GARAGE)
    put(SEED, bees, court, cars)
    kyas(*job())
    web.log.clear()
    result = kyas(*job(keywords=["engine", "piston", "clutch"]))
    assert "topic of bees has changed" in result.err
    assert set(web.urls()) == {court, cars}
    assert kept(kyas) == {SEED, bees, cars}


@pytest.mark.slow
def test_a_trained_gate_teaches_the_link_model(kyas, web, put, job):
    model = GateModel(["piston"], [], np.array([[300.0], [-4.0]], np.float32))
    barren = [put(f"http://b.test/{n}", subject=COURT) for n in range(40)]
    rich = [put(f"http://c.test/{n}", subject=GARAGE) for n in range(10)]
    put(SEED, *barren, *rich, subject=GARAGE)
    kyas(*job(model=kyas.write("gate.npz", model.dump())), CLOSESPIDER_PAGECOUNT=22, **SERIAL)
    assert kept(kyas) == {SEED, *rich}


def test_with_the_gate_off_no_link_is_preferred_or_cut_off(kyas, web, put, job):
    chain = [put(f"{SEED}c{n}", f"c{n + 1}", subject=GARAGE) for n in range(6)]
    plain, named = put(f"{SEED}p"), put(f"{SEED}honey")
    put(SEED, chain[0], plain, (named, "Honey bees"))
    kyas(*job(), KYAS_GATE_ENABLED=False, **SERIAL)
    assert web.urls()[:-1] == [SEED, chain[0], plain, named, *chain[1:]]
    kyas("work")
    assert kept(kyas) == {SEED, plain, named}
