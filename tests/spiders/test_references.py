"""Wikipedia references, in a crawl."""

import gzip

import pytest

from tests.support import services
from tests.support.sites import ABOUT_BEES, BEES, focused, pages
from tests.support.web import HANG_UP, Reply, Web, article, redirect, text
from tests.support.wikis import MARKER, external, wiki_article

WIKI = "http://en.wikipedia.org"
BEE = f"{WIKI}/wiki/Bee"
WAYBACK = "http://web.archive.org/web/2015"
POINTING = BEES + "wikipedia: {references_only: true}\n"


def bees(visit):
    return article(visit.url, text=ABOUT_BEES)


def files_with(word, folder):
    found = []
    for file in filter(lambda path: path.is_file(), folder.rglob("*")):
        content = file.read_bytes()
        content = gzip.decompress(content) if file.suffix == ".gz" else content
        found += [file.name] * (word.encode() in content)
    return found


def test_references_are_followed_and_the_text_is_kept_nowhere(kyas, web):
    inside = f'<p>{MARKER} and the <a href="/wiki/Hive">{MARKER} of bees</a></p>'
    with Web() as private:
        cited = ["http://a.test/", "http://shy.test/", "http://copy.test/", f"{private.origin}/"]
        web[BEE] = wiki_article("Bee", *cited, body=inside)
        web[f"{WIKI}/wiki/Hive"] = wiki_article("Hive", "http://b.test/")
        web["http://copy.test/"] = wiki_article("Bee", "http://c.test/")
        web["http://shy.test/robots.txt"] = text("User-agent: *\nDisallow: /")
        web.update({f"http://{name}.test/": bees for name in ("a", "b", "c", "shy")})

        job = POINTING + "crawl: {snapshots: true}"
        kyas(*focused(kyas, BEE, job=job), "-O", "feed.jsonl")

    found = pages(kyas)
    assert {url for url in found if found[url]["relevant"]} == {f"http://{n}.test/" for n in "abc"}
    assert found["http://copy.test/"]["reason"] == "Wikipedia's text, by its markup"
    assert not web.visits("shy.test")
    assert not private.log
    assert not files_with(MARKER, kyas.folder)
    assert len(files_with("Beekeeping is the care", kyas.folder)) == 5, "3 snapshots, store, feed"


def test_a_job_that_does_not_ask_reads_wikipedia_like_any_site(kyas, web):
    web[BEE] = wiki_article("Bee", "http://a.test/")

    kyas(*focused(kyas, BEE), "-O", "feed.jsonl")

    assert MARKER in (kyas.folder / "feed.jsonl").read_text()
    assert web.urls() == [BEE]


@pytest.mark.slow
def test_the_archive_stands_in_for_dead_pages_only(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    answers = {
        "alive": bees,
        "moved": redirect("/new"),
        "forbidden": Reply(status=403),
        "gone": Reply(status=404),
        "lost": redirect("/"),
        "moved-away": redirect("/nowhere"),
    }
    urls = [f"http://a.test/{name}" for name in answers]
    web.update(dict(zip(urls, answers.values(), strict=True)))
    web.update({"http://a.test/new": bees, "http://a.test/": bees, f"{WAYBACK}/*": bees})
    web["http://shy.test/robots.txt"] = text("User-agent: *\nDisallow: /")
    web[BEE] = wiki_article("Bee", *(f"{WAYBACK}/{url}" for url in [*urls, "http://shy.test/"]))

    kyas(*focused(kyas, BEE, job=POINTING))

    assert sorted(web.urls("archive.org")) == [f"{WAYBACK}/{url}" for url in urls[3:]]


@pytest.mark.slow
def test_the_archive_stands_in_for_a_dead_host(kyas, web):
    inside = ["/web/2015/http://live.test/", "/web/2014/http://dead.test/a", "/about"]
    web[f"{WAYBACK}/*"] = article("Copy", *inside, text=ABOUT_BEES)
    web.update({"http://dead.test/*": HANG_UP, "http://live.test/": bees})
    web[BEE] = wiki_article("Bee", f"{WAYBACK}/http://dead.test/a")

    kyas(*focused(kyas, BEE, job=POINTING), KYAS_MAX_WAIT=0)

    assert pages(kyas)[f"{WAYBACK}/http://dead.test/a"]["relevant"]
    assert len(web.visits("archive.org")) == 1
    assert web.visits("live.test")


@pytest.mark.slow
def test_a_candidate_has_its_lead_chain(kyas, web):
    web[f"{WIKI}/w/api.php"] = services.mediawiki(WIKI, {"Bees": ["Bee"]})
    web[BEE] = wiki_article("Bee", "http://a.test/old", external(f"{WAYBACK}/http://b.test/x"))
    web["http://a.test/old"] = redirect("/new")
    web["http://a.test/new"] = article("New", "/more", text=ABOUT_BEES)
    web.update({"http://a.test/more": bees, f"{WAYBACK}/*": bees})
    job = POINTING + (
        "shapes: {note: {properties: {name: {css: h1}}}}\n"
        "seeding:\n  sources:\n"
        f"    wiki: {{kind: mediawiki-categories, url: {WIKI}/w/api.php, categories: Bees}}"
    )

    kyas("crawl", "focused", "-a", f"job={kyas.write('job.yaml', job)}")

    assert {c["source_url"]: c["provenance"]["lead_chain"] for c in kyas.export("candidates")} == {
        "http://a.test/new": ["wiki: Bees", BEE],
        "http://a.test/more": ["wiki: Bees", BEE],
        f"{WAYBACK}/http://b.test/x": ["wiki: Bees", BEE, "http://b.test/x"],
    }


def test_archives_and_trials_keep_the_rule(kyas):
    job, file = kyas.write("job.yaml", POINTING), kyas.write("a.html", wiki_article("Bee", BEE))

    [row] = kyas("try", "--job", job, "--jsonl", file).rows
    kyas("crawl", "archive", "-a", f"job={job}", "-a", f"path={file}", "-O", "feed.jsonl")

    assert "only follows its references" in row["problems"][0]
    assert files_with(MARKER, kyas.folder) == ["a.html"]
