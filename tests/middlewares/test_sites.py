import pytest

from tests.support.sites import ROOT, focused, posts, recorded
from tests.support.web import article, index, redirect

SECRET_SITE = f"""\
url: {ROOT}/
headers:
  X-Token: ${{BLOG_TOKEN}}
auth: {{user: reader, password: "${{BLOG_TOKEN}}"}}
"""


def test_credentials_go_to_their_host_and_nowhere_else(kyas, web):
    kyas.environment["BLOG_TOKEN"] = "sesame-0417"
    kyas.write("sites/blog.yaml", SECRET_SITE)
    web[f"{ROOT}/"] = index("/out", "http://sub.blog.test/")
    web[f"{ROOT}/out"] = redirect("http://other.test/")

    result = kyas(*focused(kyas, f"{ROOT}/"), KYAS_SITES="sites", LOG_LEVEL="DEBUG")

    assert web.visits("other.test")
    for visit in web.log:
        own = visit.url.startswith(ROOT)
        assert ("x-token" in visit.headers, "authorization" in visit.headers) == (own, own)
    assert "sesame" not in result.err
    assert not any(b"sesame" in f.read_bytes() for f in kyas.home.rglob("*") if f.is_file())


def test_a_missing_variable_is_named(kyas):
    line = kyas.refusal("crawl", "site", "-a", f"site={kyas.write('blog.yaml', SECRET_SITE)}")

    assert "headers.X-Token: the environment variable BLOG_TOKEN is not set" in line


@pytest.mark.slow
def test_a_config_sets_scope_delay_and_selectors(kyas, web):
    site = f"""\
url: {ROOT}/blog/
hosts: news.test
include: /blog/
exclude: [draft]
delay: 0.4
selectors:
  author: {{css: .pen}}
"""
    wanted = {f"{ROOT}/blog/a": article("A", text='<i class="pen">Night Desk</i>')}
    wanted |= posts(1, "http://news.test")
    web.update(wanted | {f"{ROOT}/blog/": index(*wanted, "/blog/draft", "/shop")})

    kyas("crawl", "site", "-a", f"site={kyas.write('blog.yaml', site)}")

    assert recorded(kyas) == set(wanted)
    assert ["Night Desk"] in [record["author"] for record in kyas.export("records")]
    assert not web.visits("draft") + web.visits("shop")
    assert web.visits("/blog/a")[0].time - web.log[0].time >= 0.7
