import pytest

from kyas.errors import InputError
from kyas.jobs import load_job
from kyas.jobs.crawl import read_seeds
from tests.support import services
from tests.support.sites import BEES
from tests.support.web import Reply

JOB = (
    BEES
    + """\
seeding:
  sources:
    web: {kind: searxng, url: http://searx.test/}
    journal: {kind: oai-pmh, url: http://journal.test/oai}
"""
)


def test_shows_what_each_source_gives_and_stores_nothing(kyas, web):
    web["http://searx.test/search"] = services.searxng(lambda q: [f"http://a.test/{q}"])
    job = kyas.write("job.yaml", JOB + "seeds: http://own.test/")

    result = kyas("seeds", "--job", job, KYAS_CONTACT="me@example.org")
    [row] = kyas("seeds", "--job", job, "--query", "wax", "--jsonl").rows

    saved = kyas.folder / kyas.write("seeds.txt", result.out)
    assert read_seeds(str(saved)) == ["http://own.test/", "http://a.test/bee"]
    assert result.err == "Seed source journal: http://journal.test/oai: wrong address (HTTP 404)\n"
    assert row == {"url": "http://a.test/wax", "title": "A result", "source": "web", "query": "wax"}
    assert web.log[0].headers["user-agent"].endswith("(+me@example.org)")
    assert not kyas.home.exists()


def test_fails_when_no_source_gives_a_seed(kyas, web):
    web["http://searx.test/search"] = Reply(status=403)
    web["http://journal.test/oai"] = services.oai([])
    job = kyas.write("job.yaml", JOB)

    result = kyas.attempt("seeds", "--job", job)

    assert (result.status, result.err.splitlines()[-1]) == (1, "error: no seed could be reached")
    assert "did you mean 'journal'" in kyas.refusal("seeds", "--job", job, "--source", "jurnal")


@pytest.mark.slow
def test_imported_records_fill_the_gaps(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    rows = [f"Tari {name},Tarian,Aceh,Tari {name} dari Aceh." for name in ("Saman", "Seudati")]
    file = kyas.write("old.csv", "\n".join(["title,category,province,description", *rows]))
    kyas("import", "--job", "pdbi", file)
    web["http://searx.test/search"] = services.searxng(lambda _: ["http://a.test/"])

    found = kyas("seeds", "--job", "pdbi", "--gaps", "--limit", 0, "--jsonl").rows
    only_search = ("--source", "searxng", "--jsonl")
    [seed] = kyas("seeds", "--job", "pdbi", *only_search, KYAS_SEARXNG_URL="http://searx.test").rows

    assert len(found) == 15 * 38
    assert (found[-1]["query"], found[-1]["held"]) == ("tari tradisional Aceh", 2)
    assert seed["query"] == found[0]["query"]


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("sources: {a: {kind: searx}}", "seeding.sources.a.kind: no such kind of seed source; did"),
        ("sources: {a: http://a.test/}", "seeding.sources.a: should be a mapping with a `kind`"),
        ("sources: {a: {kind: searxng}}", "seeding.sources.a.url: this key is required"),
        ("sources: {a: {kind: oai-pmh, urls: x}}", "a.urls: unknown key; did you mean 'url'?"),
        ("sources: {a: {kind: domains, domains: [a b]}}", "domains[0]: 'a b' is not a domain"),
        ("sources: {a: {kind: file, path: job.yaml}}", "job.yaml:1: 'name: a' is not an http"),
        ("gaps: '{region}'", "seeding.gaps[0]: {region} is none of {category}"),
        ("gaps: '{province} food'", "seeding.gaps[0]: the job has no `provinces`"),
    ],
)
def test_a_wrong_section_is_refused_at_its_line(tmp_path, section, message):
    (tmp_path / "job.yaml").write_text(f"name: a\nseeding:\n  {section}\n")

    with pytest.raises(InputError) as caught:
        load_job(str(tmp_path))

    assert "job.yaml:3: " in str(caught.value)
    assert message in str(caught.value)
