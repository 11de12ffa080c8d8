from calendar import month_name
from uuid import uuid4

import pytest

from kyas.documents import Document
from kyas.scheduler.traps import Traps, looks_endless
from tests.support.web import article, index


def walk(url_of, page_of, limit=400):
    """How many pages of a chain are fetched."""
    traps, parent = Traps(), "http://a.test/"
    for n in range(limit):
        if traps.blocks(url := url_of(n), parent):
            return n
        traps.observe(url, parent, Document(url, page_of(n).encode(), {}))
        parent = url
    return limit


@pytest.mark.parametrize(
    "pattern", ["/events?month={}", "/calendar/{}/05", "/day-{}.html", "/shop?f{}=on"]
)
def test_pages_that_differ_only_in_numbers_are_given_up(pattern):
    def page(n):
        return f"<h1>Events</h1><p>There is nothing in our calendar for the year {n}, sorry.</p>"

    assert walk(lambda n: "http://a.test" + pattern.format(n), page) <= 200


@pytest.mark.parametrize(
    "path_of",
    [
        lambda n: f"/events/{month_name[n % 12 + 1]}-{2000 + n // 12}",
        lambda n: f"/events/{('month', 'week')[n % 2]}/{2000 + n // 12}-{n % 12}",
        lambda n: f"/{uuid4().hex}",
    ],
)
def test_a_trap_of_several_families_is_given_up(path_of):
    assert walk(lambda n: f"http://a.test{path_of(n)}", lambda n: index(f"/{n}")) <= 200


def test_link_lists_with_new_names_are_not_a_trap():
    def name(n):
        return "".join("bcdfghjklm"[int(digit)] + "a" for digit in str(n))

    assert walk(lambda n: f"http://a.test/in/{name(n)}", lambda n: index(("/", name(n)))) == 400


@pytest.mark.parametrize("form", ["/{}?v={}", "/{}?v={}&lang=en", "/s/{1}/{0}", "/{};v={}"])
@pytest.mark.parametrize("token", [uuid4, lambda: uuid4().hex])
@pytest.mark.parametrize("also_an_id", [False, True])
def test_a_session_id_is_known_by_its_copies(form, token, also_an_id):
    traps, home = Traps(), "http://a.test"

    def url_of(name):
        return home + form.format(name, token())

    def read(name, title):
        traps.observe(url := url_of(name), home, Document(url, article(title).encode()))
        return url

    for name in "abc":
        original = read(name, name)
        copy = url_of(name)
        assert not traps.blocks(copy, home)
        traps.observe(copy, home, None, original)
    if also_an_id:
        read("a", "Another page")

    assert traps.blocks(url_of("a"), home) is not also_an_id
    assert not traps.blocks(url_of("new"), home)


def test_numbered_pages_with_new_text_are_not_a_trap():
    assert walk(lambda n: f"http://a.test/read?id={n}", lambda n: article(f"Part {n}")) == 400


def test_a_link_list_is_followed_while_it_leads_to_content():
    traps, parent = Traps(), None
    for n in range(200):
        url, post = f"http://a.test/list?page={n}", f"http://a.test/blog/{n}"
        assert not traps.blocks(url, parent)
        traps.observe(url, parent, Document(url, index(post).encode(), {}))
        traps.observe(post, url, Document(post, article(post).encode(), {}))
        parent = url


@pytest.mark.parametrize(
    ("path", "endless"),
    [
        ("/a/b/a/b/a/b/a/b/", True),
        ("/shop?c=red&c=red&c=red&c=red", True),
        ("/2020/01/01/01/01/news", False),
        ("/docs/api/docs/api", False),
    ],
)
def test_urls_that_repeat_themselves_look_endless(path, endless):
    assert looks_endless(f"http://a.test{path}") is endless
