"""A site config's `each`, `pages`, `shape` and `selectors`."""

import pytest

from kyas.errors import InputError
from kyas.extraction.domains.records import record_of
from kyas.extraction.trial import Trial
from kyas.jobs import load_job
from kyas.jobs.site_checks import check_sites
from kyas.jobs.sites import Sites
from tests.support.shapes import job_with, page_of
from tests.support.web import Reply

NAMES = ["Alder", "Brack", "Culvert"]
ROWS = "".join(
    f"<li><a href='/{name}'><i>{name}</i></a> <u>Behind the {name} mill</u></li>" for name in NAMES
)
LIST = f"<h1>Who is who</h1><ul class='all'>{ROWS}</ul>"
PROFILE = "<h1>Alder</h1><p>They have mended pumps for years, at <u>the old mill</u> by the weir."
SELECTORS = "selectors: {name: {css: ul.all i}, street: {css: u}}\n"
DIRECTORY = load_job("directory")


@pytest.fixture
def sites(tmp_path):
    def sites(text):
        (file := tmp_path / "site.yaml").write_text(f"url: http://site.test/\n{text}")
        return Sites([file])

    return sites


def tried(sites, body, job=DIRECTORY, path="/page"):
    return Trial(job, sites, None).run(page_of(body, url=f"http://site.test{path}").document)


def names(*arguments, **options):
    return [record.entity_name for record in tried(*arguments, **options).candidates]


@pytest.mark.parametrize(
    "text",
    [
        f"each: {{css: li}}\n{SELECTORS}",
        f"groups: {{/page: {{each: {{xpath: //li}}}}}}\n{SELECTORS}",
        SELECTORS,
        SELECTORS.replace("ul.all i", "'i::text'"),
    ],
)
def test_any_list_gives_its_records(sites, text):
    assert names(sites(""), LIST) == []
    found = [record.attributes for record in tried(sites(text), LIST).candidates]
    assert found == [{"name": name, "street": f"Behind the {name} mill"} for name in NAMES]


def test_a_stated_element_needs_no_second_value_and_may_be_alone(sites):
    assert names(sites("each: {css: li}"), "<ul><li><h1>Alder</h1></li></ul>") == ["Alder"]


def test_the_sites_each_replaces_the_jobs(sites):
    advert = "<h1>News</h1><div class='listing'><h2>Buy</h2>Phone: 512-555-0100</div>"
    assert names(sites(""), advert) == ["Buy"]
    assert names(sites("each: {css: li}"), advert) == []
    assert names(sites("each: {css: li}"), PROFILE, path="/company/alder") == ["Alder"]


def test_selectors_that_find_a_name_and_more_make_a_profile(sites):
    config = sites("selectors: {name: {css: h1}, street: {css: u}}")
    assert names(config, PROFILE) == ["Alder"]
    assert names(config, "<h1>Our story</h1><p>It began long ago.</p>") == []


def test_pages_says_which_pages_have_the_shape(sites):
    config = sites("pages: {urls: /who/}")
    assert names(config, PROFILE, path="/who/alder") == ["Alder"]
    assert names(config, PROFILE, path="/company/alder") == []
    config = sites(f"pages: {{urls: /who/}}\neach: {{css: li}}\n{SELECTORS}")
    assert (names(config, LIST, path="/who/"), names(config, LIST)) == (NAMES, [])


def test_a_stated_page_is_read_even_if_it_looks_like_an_index(sites):
    job = job_with("name_from: name\nproperties: {name: {document: title}}")
    links = "<h1>Notes</h1>" + "".join(f"<p><a href='/{n}'>Note {n}</a>" for n in range(5))
    assert names(sites(""), links, job) == []
    assert names(sites("pages: {urls: /page}"), links, job) == ["Notes"]


def test_the_records_of_a_content_domains_list_have_their_own_ids(sites):
    job = load_job("site-search")
    config = sites("groups: {/page: {domain: legal, each: {css: li}, selectors: {name: {css: i}}}}")
    body = LIST.replace("mill", "mill, " + "the terms are these and no others, " * 8)
    records = [record_of(c, job.shapes[c.shape]) for c in tried(config, body, job).candidates]
    assert [record["name"] for record in records] == NAMES
    assert len({record["objectID"] for record in records}) == 3


@pytest.mark.parametrize(
    ("job", "text", "message"),
    [
        ("directory", "each: {}", "each: needs `css` or `xpath`"),
        ("directory", "each: {cs: li}", "each.cs: unknown key.*'css'"),
        ("directory", "pages: {titles: Who}", "pages.titles: .* takes only `urls`"),
        ("directory", "groups: {/a: {shape: compnay}}", r"groups./a/\*.shape: .*'company'"),
        ("site-search", "each: {css: li}", "each: needs `shape`, .*legal"),
        ("pdbi", "each: {css: li}", "each: .* has a `subject`"),
    ],
)
def test_wrong_keys_are_refused(sites, job, text, message):
    def check():
        config = sites(text)
        check_sites(config, load_job(job), config.by_file)

    with pytest.raises(InputError, match=message):
        check()


@pytest.mark.slow
@pytest.mark.parametrize("spider", ["site", "archive", "reextract"])
def test_changed_rules_reach_pages_that_did_not_change(kyas, web, spider):
    def answer(visit):
        if visit.headers.get("if-none-match"):
            return Reply(status=304)
        return Reply(LIST, headers={"ETag": '"1"'})

    def streets(config):
        kyas.environment["KYAS_SITES"] = kyas.write(
            "site.yaml", f"url: http://site.test/\n{config}"
        )
        kyas(*command, DOWNLOAD_DELAY=0)
        return {record["street"] for record in kyas.export("records")}

    web["http://site.test/"] = answer
    shape = "{name_from: name, properties: {name: {required: true}, street: {}}}"
    job = kyas.write("job.yaml", f"name: j\ncrawl: {{snapshots: true}}\nshapes: {{firm: {shape}}}")
    command = ["crawl", "site", "-a", "url=http://site.test/", "-a", f"job={job}"]
    assert streets("") == set()
    if spider == "archive":
        [saved] = kyas.home.rglob("*.warc.gz")
        (copy := kyas.folder / "copy.warc.gz").write_bytes(saved.read_bytes())
        command = ["crawl", "archive", "-a", f"path={copy}", "-a", f"job={job}"]
    elif spider == "reextract":
        command = ["reextract", "--full"]

    assert streets(f"each: {{css: li}}\n{SELECTORS}") == {f"Behind the {n} mill" for n in NAMES}
    changed = "each: {css: li}\n" + SELECTORS.replace("{css: u}", "{css: a}")
    assert streets(changed) == {*NAMES}
    if spider == "site":
        streets(changed)
        assert "if-none-match" in [v for v in web.log if v.url == "http://site.test/"][-1].headers
