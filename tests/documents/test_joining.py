import pytest

from kyas.documents import Document
from kyas.documents.joining import join
from kyas.documents.pagination import find_pager
from tests.support.articles import marked_up, page, pager, paragraphs
from tests.support.web import prose

URLS = ["http://a.test/story/", "http://a.test/story/2/"]


def documents(*bodies):
    pairs = zip(URLS, bodies, strict=True)
    return {url: Document(url, page(body + pager(URLS)).encode()) for url, body in pairs}


def test_later_pages_keep_their_markup_and_lose_what_they_repeat():
    lead, notice = (f"<p>{prose(name, 1)}</p>" for name in ("lead", "notice"))
    later = (
        f'<h2>Then</h2><p>{prose("then")} <a href="map">Map</a></p><ul><li>One<li>Two</ul>'
        "<pre>a &lt; b</pre><table><tr><td>1<td>2</table><p>Café</p>"
    )
    first = marked_up(paragraphs(1))

    whole = join(documents(lead + first + notice, lead + later + notice)).document

    kinds = [block.kind for block in whole.blocks[4:]]
    assert kinds == ["heading", "paragraph", "item", "item", "code", "row", "paragraph"]
    assert whole.text.count(prose("lead", 1)) == whole.text.count(prose("notice", 1)) == 1
    assert whole.text.endswith("a < b\n1 2\nCafé")
    assert "http://a.test/story/2/map" in {link.url for link in whole.links}


def test_text_without_paragraphs_is_joined():
    joined = join(documents("<br>".join(paragraphs(1)), "<br>".join(paragraphs(2))))

    assert joined.document.text.split("\n") == [*paragraphs(1), *paragraphs(2)]


@pytest.mark.parametrize(
    "item",
    [
        "<article><h2>Post</h2><p>{}</p></article>",
        '<div class="firm"><h3>Firm</h3><p>{}</p></div>',
        '<p><a href="/hit">A page that was found</a></p><p>{}</p>',
    ],
)
def test_a_list_has_no_parts(item):
    items = "".join(item.format(prose(number)) for number in range(4))
    html = f"<title>All</title><main><h1>All</h1>{items}{pager(URLS)}</main>"

    assert find_pager(URLS[0], Document(URLS[0], html.encode())) is None
