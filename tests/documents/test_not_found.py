import pytest

from kyas.documents import Document
from kyas.documents.not_found import says_not_found
from tests.support.articles import page
from tests.support.web import prose

LOOKING = "<p>Sorry, the page you are looking for has been moved or never existed.</p>"
TEASERS = "".join(f'<h2><a href="/{n}">Post {n}</a></h2><p>{prose(n)}</p>' for n in range(5))


def is_gone(title, body, url="http://a.test/x"):
    return says_not_found(Document(url, page(body, title).encode()))


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("404", ""),
        ("Error 404: Not Found", LOOKING),
        ("Oops! That page can’t be found.", "<p>It looks like nothing was found here.</p>"),
        ("Oops", LOOKING),
        ("Page not found", LOOKING + TEASERS),
        ("Maaf, artikel tidak ditemukan", "<p>Silakan kembali ke beranda.</p>"),
        ("Seite nicht gefunden", "<p>Die gewünschte Seite existiert leider nicht.</p>"),
        ("The Post", "<p>Page introuvable</p>"),
    ],
)
def test_a_notice_is_known(title, body):
    assert is_gone(title, body)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("404 Not Found", "<p>This status code is sent for an unknown path.</p>"),
        ("404 Not Found", f"<p>{prose('manual')}</p>"),
        ("Page not found", f"{LOOKING}<p>{prose('essay', 20)}</p>"),
        ("How to mend a 404 Not Found error", LOOKING),
        ("Command not found", "<p>Install the tool first.</p>"),
        ("Missing hiker not found", "<p>The search goes on.</p>"),
        ("Room 404", "<p>A double room.</p>"),
    ],
)
def test_a_page_about_such_things_is_not(title, body):
    assert not is_gone(title, body)


def test_a_short_entry_of_a_manual_is_known_by_its_url():
    entry = "<p>Returned for an unknown order.</p>"

    assert not is_gone("404 Not Found", entry, "http://a.test/api/errors/404")
    assert is_gone("404 Not Found", LOOKING, "http://a.test/404.html")
