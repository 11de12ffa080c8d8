import pytest

from kyas.documents.snapshots import SnapshotWriter
from tests.support.articles import marked_up, page, paragraphs
from tests.support.sites import ABOUT_BEES, ROOT, crawl_site, focused, pages, posts, recorded
from tests.support.web import article, index, prose, redirect

STORY = f"{ROOT}/news/story"
SORRY = page("<p>The page you are looking for may have been moved.</p>", "Page not found")


def naming(canonical, texts, title="The story"):
    return page(marked_up(texts), title, f'<link rel="canonical" href="{canonical}">')


def copies():
    text = [*paragraphs(1), *paragraphs(2)]
    return {
        f"{ROOT}/amp/news/story": naming(STORY, [*text, "Scroll on to keep reading"]),
        f"{STORY}?print=1": naming(STORY, ["Printed from The Post", *text]),
        f"{STORY}?id=7": naming(STORY, paragraphs(7), "Another story"),
        f"{ROOT}/news/third": naming(STORY, paragraphs(8), "A third story"),
        STORY: naming(STORY, ["Two dancers meet in the yard of the village.", *text]),
    }


@pytest.mark.parametrize("step", [1, -1])
def test_copies_fold_and_other_articles_do_not(kyas, web, step):
    site = copies() | {f"{ROOT}/old": redirect(STORY, 301)}
    site[f"{ROOT}/mobile/story"] = site[f"{STORY}?print=1"].replace(STORY, f"{ROOT}/old")
    web.update(site | {f"{ROOT}/": index(*[*site][::step])})

    for _ in range(2):
        crawl_site(kyas, CONCURRENT_REQUESTS=1)
        assert recorded(kyas) == {STORY, f"{STORY}?id=7", f"{ROOT}/news/third"}
    assert len(web.urls("/amp/")) == 2


@pytest.mark.parametrize("step", [1, -1])
def test_copies_fold_in_an_archive_and_across_hosts(kyas, step):
    site = {"http://m.blog.test/news/story": copies()[STORY]} | copies()
    for number, (url, html) in enumerate([*site.items()][::step]):
        writer = SnapshotWriter(kyas.folder / "saved" / str(number))
        writer.write(url, 200, {"content-type": "text/html"}, html.encode(), 1e9)

    kyas("crawl", "archive", "-a", "job=site-search", "-a", "path=saved")

    assert recorded(kyas) == {STORY, f"{STORY}?id=7", f"{ROOT}/news/third"}


def test_a_page_that_says_not_found_is_gone_and_many_are_held(kyas, web):
    site = posts(6)
    web.update(site | {f"{ROOT}/never": SORRY, f"{ROOT}/": index(*site, "/never")})
    crawl_site(kyas)
    assert pages(kyas)["/never"]["outcome"] == "gone"

    deleted, *kept = site
    web[deleted] = SORRY
    crawl_site(kyas)
    assert recorded(kyas) == set(kept)
    assert pages(kyas)["/blog/post-0"]["reason"] == "the page says that it was not found"

    web.update(dict.fromkeys(kept, SORRY))
    assert "Held since" in kyas.attempt("crawl", "site", "-a", f"url={ROOT}/").err
    assert recorded(kyas) == set(kept)


@pytest.mark.parametrize("is_gate_on", [True, False])
def test_a_page_that_the_gate_turns_away_says_why(kyas, web, is_gate_on):
    web[f"{ROOT}/bees"] = article("Bees", text=ABOUT_BEES)
    web[f"{ROOT}/mill"] = article("The mill", text=f"{prose('mill', 40)} It sold honey.")
    arguments = focused(kyas, f"{ROOT}/bees", f"{ROOT}/mill")

    kyas(*arguments, KYAS_GATE_ENABLED=int(is_gate_on))
    if not is_gate_on:
        kyas("work")

    found = pages(kyas)
    score = found["/mill"]["relevance"]
    assert found["/bees"]["reason"] is None
    assert found["/mill"]["reason"] == (
        f"off topic: it scored {score:.2f}, and the gate keeps pages from 0.5. Of the keywords "
        'it has "honey" and lacks "bee", "beekeeping", "hive", "comb"'
    )
