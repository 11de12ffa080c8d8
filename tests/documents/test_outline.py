import pytest

from kyas.documents import Document, Heading

TEXT = "<p>The reed boats of the lake are woven anew each spring, and last for about a year.</p>"


def article(body):
    return Document("http://a.test/", f"<main id=all><h1>Boats</h1>{TEXT}{body}</main>".encode())


@pytest.mark.parametrize(
    ("markup", "anchor"),
    [
        ("<h2 id=hull>Hull</h2>", "hull"),
        ("<h2><span id=hull>Hull</span></h2>", "hull"),
        ("<h2><a name=hull></a>Hull</h2>", "hull"),
        ("<a name=hull></a>\n<h2>Hull</h2>", "hull"),
        ('<section id=hull><h2>Hull<a href="#hull">¶</a></h2>', "hull"),
        ("<p id=other>Read on.</p><h2>Hull</h2>", None),
    ],
)
def test_a_heading_has_the_anchor_on_or_beside_it(markup, anchor):
    [heading] = article(markup + TEXT).outline
    assert (heading.level, heading.text, heading.anchor) == (2, "Hull", anchor)


def test_offsets_cut_the_text_into_its_sections():
    document = article(f"<h2>Hull<br>and deck</h2><pre>a\n b</pre><h3>C#</h3>{TEXT}")
    first, second = document.outline
    assert document.text[first.offset : second.offset] == "Hull\nand deck\na\n b\n"
    assert (first.text, second) == ("Hull and deck", Heading(3, "C#", second.offset))


def test_plain_text_has_no_outline():
    assert Document("http://a.test/", b"Boats", {"content-type": "text/plain"}).outline == []
