import pytest

from kyas.errors import InputError
from kyas.jobs import load_job
from kyas.jobs.site_checks import check_sites
from kyas.jobs.sites import Sites
from tests.support.sites import ROOT, crawl_site, posts
from tests.support.web import index

MISSPELT = f"url: {ROOT}/\nselectors: {{autor: {{css: .byline}}}}\n"


@pytest.fixture
def check(tmp_path):
    def check(text, job="site-search", *, own=False):
        (file := tmp_path / "site.yaml").write_text(f"url: {ROOT}/\n{text}")
        check_sites(Sites([file]), load_job(job), [file] if own else [])

    return check


@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("selectors: {DatePublihsed: {css: time}}", "selectors: .* did you mean 'datePublished'"),
        ("groups: {/b: {selectors: {autor: {css: a}}}}", r"groups./b/\*.selectors: .* 'author'"),
        (
            "groups: {/b: {domain: legal, selectors: {startDate: {css: a}}}}",
            ".*legal has no property",
        ),
    ],
)
def test_a_misspelt_property_is_refused(check, text, message, own):
    with pytest.raises(InputError, match=f"site.yaml: {message}"):
        check(text, own=own)


def test_a_shared_file_may_hold_the_selectors_of_other_jobs(check, caplog):
    check("selectors: {author: {css: a}, phone: {css: b}}", "directory")
    assert not caplog.messages
    check("selectors: {vintage: {css: a}}", "directory")
    assert "the job directory has no property 'vintage'" in caplog.text
    with pytest.raises(InputError, match="no property 'author'; `kyas validate` lists"):
        check("selectors: {author: {css: a}}", "directory", own=True)


@pytest.mark.parametrize(
    "command",
    [
        ("crawl", "site", "-a", "site=sites/blog.yaml"),
        ("crawl", "archive", "-a", "job=site-search", "-a", "path=page.html"),
        ("try", "--job=site-search", "page.html"),
        ("validate", "site-search"),
    ],
)
def test_every_command_refuses_it_in_one_line(kyas, command):
    kyas.write("sites/blog.yaml", MISSPELT)
    kyas.write("page.html", "<p>Hello</p>")
    refusal = kyas.refusal(*command, KYAS_SITES="sites")
    assert "blog.yaml: selectors: the job site-search has no property 'autor'; did" in refusal


def test_stored_work_is_not_done_with_it(kyas, web):
    web.update(posts(1) | {f"{ROOT}/": index(*posts(1))})
    crawl_site(kyas, KYAS_EXTRACT_ENABLED=0)
    assert "'autor'" in kyas.refusal("work", KYAS_SITES=kyas.write("blog.yaml", MISSPELT))
