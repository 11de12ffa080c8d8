import pytest

from tests.support.sites import ABOUT_BEES, BEES, ROOT, focused, pages, posts
from tests.support.web import Reply, article, redirect


def bees(title, *targets):
    return article(title, *targets, text=ABOUT_BEES)


@pytest.mark.slow
def test_takes_the_best_link_of_any_host_first(kyas, web):
    good = [(f"http://s{n % 2}.test/honey-{n}", f"Honey from the bee hive {n}") for n in range(4)]
    poor = [(f"http://s{n % 5}.test/item-{n}", f"A ladder {n}") for n in range(15)]
    web.update({url: bees(url) for url, _ in good} | {url: article(url) for url, _ in poor})
    web[f"{ROOT}/"] = bees("Home", *poor, *good)

    kyas(*focused(kyas, f"{ROOT}/"), CONCURRENT_REQUESTS=1)

    assert {url for url, _ in good} <= set(web.urls()[:7])
    assert {url for url, page in pages(kyas).items() if page["relevant"]} == {"/", *dict(good)}


def test_leaves_an_off_topic_trail_after_the_tunnel(kyas, web):
    web[f"{ROOT}/"] = bees("Home", "/short/1", "/long/1")
    web.update({f"{ROOT}/long/{n}": article(f"Long {n}", f"/long/{n + 1}") for n in range(9)})
    web.update({f"{ROOT}/short/1": article("Short", "/found"), f"{ROOT}/found": bees("Found")})

    kyas(*focused(kyas, f"{ROOT}/", job=BEES + "crawl: {tunnel: 2}"))

    assert pages(kyas)["/found"]["relevant"]
    assert len(web.visits("/long/")) == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("budget", "fetched"), [("max_pages: 5", 5), ("max_pages_per_host: 3", 7), ("max_depth: 0", 1)]
)
def test_keeps_to_its_budget_over_all_runs(kyas, web, budget, fetched):
    site = posts(6, "http://a.test") | posts(6, "http://b.test")
    web.update(site | {f"{ROOT}/": bees("Home", *site)})

    for _ in range(2):
        kyas(*focused(kyas, f"{ROOT}/", job=f"{BEES}crawl: {{{budget}}}"))

    assert len(web.visits()) == fetched


@pytest.mark.slow
def test_a_finished_crawl_fetches_only_new_seeds(kyas, web):
    web.update({f"{ROOT}/": bees("Home"), f"{ROOT}/more": bees("More", "/")})

    kyas(*focused(kyas, f"{ROOT}/"))
    kyas(*focused(kyas, f"{ROOT}/", f"{ROOT}/more"))

    assert web.urls() == [f"{ROOT}/", f"{ROOT}/more"]


@pytest.mark.slow
def test_given_seeds_leave_alone_what_other_seeds_have_left_waiting(kyas, web):
    own, down, behind = "http://own.test/", "http://down.test/", "http://behind.test/"
    web.update({own: bees("Own", behind, f"{ROOT}/both"), f"{ROOT}/": redirect("/home")})
    web[f"{ROOT}/home"] = bees("Home", "/both", "/later")
    failing = [down, behind, f"{ROOT}/both", f"{ROOT}/later"]
    web.update(dict.fromkeys(failing, Reply(status=500)))  # which each run tries again
    job = f"{BEES}  examples: [{down}]\nseeds: [{own}]"
    given = focused(kyas, f"{ROOT}/", job=job)

    def fetched(*arguments):
        web.log.clear()
        kyas.attempt(*arguments, RETRY_TIMES=0)
        return set(web.urls())

    assert fetched(*given[:-2]) == {own, down, behind, f"{ROOT}/both"}
    web[f"{ROOT}/both"] = bees("Both")
    assert fetched(*given) == {f"{ROOT}/{path}" for path in ("", "home", "both", "later")}
    web.update({url: bees(url) for url in failing})
    assert fetched(*given) == {f"{ROOT}/later"}
    assert fetched(*given[:-2]) == {down, behind}


def test_a_job_whose_scope_excludes_its_seeds_is_refused(kyas, web):
    line = kyas.refusal(*focused(kyas, f"{ROOT}/", job=BEES + "crawl: {include: /wiki/}"))

    assert f"{ROOT}/: nothing to crawl" in line
    assert not web.log
