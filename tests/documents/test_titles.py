import pytest

from kyas.documents import Document
from kyas.documents.headline import find_headline
from kyas.documents.titles import choose_title

STORY = "<p>The boats are made of reeds, and each of them lasts for about a year on the lake."
REPEATED = {"News of the lake and of all its villages", "Crafts", "Welcome aboard"}


def page(title, body, head=""):
    markup = f"<title>{title}</title>{head}<body>{body}{STORY}"
    return Document("http://a.test/p/1", markup.encode(), {"content-type": "text/html"})


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        ("News of the lake and of all its villages | Oars", "", "Oars"),
        ("Oars | Crafts | Sails", "<h1>Oars | Crafts | Sails</h1>", "Oars | Sails"),
        ("Crafts - Oars", "<h1>Crafts</h1>", "Oars"),
        ("Crafts", "<h1>Welcome aboard</h1><h4>Oars</h4>", "Oars"),
        ("Crafts", "<h1>Welcome aboard</h1>", "Crafts"),
        ("", "<h1>Welcome aboard</h1>", "Welcome aboard"),
    ],
)
def test_what_the_site_repeats_is_the_title_only_for_want_of_another(title, body, expected):
    found = page(title, body)
    headline = find_headline(found.url, title, found.meta, found._layout, repeated=REPEATED)
    assert choose_title(found.url, headline, found.meta, found.lines, repeated=REPEATED) == expected
    assert headline.stated == title


def test_a_headline_goes_before_its_rewording_for_search_engines():
    headline = "How to build a reed boat that lasts a year"
    head = '<meta property="og:title" content="Build a Reed Boat: How-To Guide">'
    assert page("Build a Reed Boat: How-To Guide", f"<h1>{headline}</h1>", head).title == headline
