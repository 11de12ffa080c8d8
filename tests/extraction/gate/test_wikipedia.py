import pytest

from kyas.documents import Document
from kyas.extraction.gate.wikipedia import Mirrors
from kyas.jobs.seeding import Wikipedia
from tests.support.web import article, prose
from tests.support.wikis import wiki_article

SETTINGS = Wikipedia(
    references_only=True, mirrors="copy.test", attributions="Dari Wikipedia", source_words="sumber"
)
BEE = "https://en.wikipedia.org/wiki/Bee"


def sign(html, url="http://blog.test/a", settings=SETTINGS):
    objection = Mirrors(settings).objection(Document(url, html.encode()))
    return objection and objection.split()[-1]


def ending(line):
    return article("Bees").replace("</article>", f"<p>{line}</p></article>")


@pytest.mark.parametrize(
    "url",
    [
        "https://su.m.wikipedia.org/wiki/A",
        "https://www.wikiwand.com/id/A",
        "http://www.copy.test/a",
        f"https://web.archive.org/web/2020/{BEE}",
        "https://en-m-wikipedia-org.translate.goog/wiki/Bee",
    ],
)
def test_wikipedia_and_its_mirrors_are_recognised_by_host(url):
    assert sign(article("Bees"), url) == "host"
    assert sign(article("Bees"), url, Wikipedia()) is None


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (wiki_article("Bees", "http://a.test/"), "markup"),
        (article("Bees", head=f'<link rel="canonical" href="{BEE}">'), "markup"),
        (ending(f'Bees fly.<a href="{BEE}#cite_note-1">[1]</a>'), "markup"),
        (ending('<a href="//id.wikipedia.org/w/index.php?title=A&amp;redlink=1">A</a>'), "markup"),
        (article("Bees", text="From Wikipedia, the free encyclopedia"), "attribution"),
        (article("Bees", text="Dari Wikipedia bahasa Indonesia"), "attribution"),
        (ending(f"Sumber : {BEE}"), "attribution"),
        (ending("(Source: Wikipedia)"), "attribution"),
    ],
    ids=range(8),
)
def test_a_copy_is_recognised_by_its_markup_or_attribution(html, expected):
    assert sign(html) == expected


@pytest.mark.parametrize(
    "html",
    [
        ending(f'See also <a href="{BEE}#cite_note-1">what Wikipedia cites</a>.'),
        ending("Each page says “From Wikipedia, the free encyclopedia” at its top."),
        ending("Source: Wikipedia is wrong about this, as my own ten years with bees show."),
        ending("Sumber: Wikipedia</p><p>" + "</p><p>".join(map(prose, range(4)))),
        wiki_article("Bees", BEE, head='<meta name="generator" content="MediaWiki 1.41">'),
    ],
    ids=["a link", "a quotation", "a sentence", "a picture's credit", "another wiki"],
)
def test_original_pages_are_not_taken_for_copies(html):
    assert sign(html, "http://notwikipedia.org/a") is None
