from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from kyas.documents import Document
from kyas.documents.markdown import Excerpt, to_markdown
from tests.support.web import prose

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FIRST, LAST = prose(1), prose(2)


def page(body):
    html = (
        "<title>Looms</title><nav><a href=/>Home</a></nav>"
        f"<main><h1>Looms</h1><p>{FIRST}</p>{body}<p>{LAST}</p></main><footer>Imprint</footer>"
    )
    return Document("https://a.test/docs/looms", html.encode())


def rendered(markdown):
    return LexborHTMLParser(PARSER.render(markdown))


def markdown_of(body):
    document = page(body)
    markdown = to_markdown(Excerpt.unpack(Excerpt.of(document).pack()))
    assert rendered(markdown).text().split() == f"Looms {document.text}".split()
    return markdown.removeprefix(f"# Looms\n\n{FIRST}\n\n").removesuffix(f"\n\n{LAST}\n")


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<h2><a href="#w">Warp</a> in C #</h2>', "## Warp in C \\#"),
        (
            "<p>A <b>firm </b>and <em>even</em> <del>old</del> weft",
            "A **firm** and *even* ~~old~~ weft",
        ),
        ("<p><b>Note:</b>pull it tight<br>then cut it", "Note:pull it tight  \nthen cut it"),
        ("<p>Call <code>a`b</code><code>(*c)</code> twice", "Call ``a`b(*c)`` twice"),
        (
            '<p>Now look!<a href="../a (b)#c">here</a> for the rest of the story',
            "Now look\\![here](https://a.test/a%20%28b%29#c) for the rest of the story",
        ),
        ('<p>Do not <a href=" Java\nScript:go()">press</a> it yet', "Do not press it yet"),
        (
            "<p>1. &lt;b&gt; [a](b) *c* snake_case &amp;lt;",
            "1\\. \\<b> \\[a\\](b) \\*c\\* snake_case \\&lt;",
        ),
        (
            "<ol start=9><li>Spin<ul><li>wool<li>flax</ul><li><p>Dye<p>Dry</ol><ol><li>Weave</ol>",
            "9. Spin\n   - wool\n   - flax\n10. Dye\n\n    Dry\n\n1) Weave",
        ),
        ("<blockquote><p>Slowly<blockquote>Why</blockquote></blockquote>", "> Slowly\n>\n> > Why"),
        (
            '<div class="highlight-python"><div><pre>if a:\n    b = "```"</pre></div></div>',
            '````python\nif a:\n    b = "```"\n````',
        ),
        (
            '<ul><li>Run<pre><code class="language-sh">a\n\nb</code></pre></ul>',
            "- Run\n\n  ```sh\n  a\n\n  b\n  ```",
        ),
        (
            "<table><tr><th>Cloth<th colspan=2>Size<tr><td rowspan=2>Ulos<td><code>a|b</code><td>2"
            "<tr><td><td>3</table>",
            "| Cloth | Size |  |\n| --- | --- | --- |\n| Ulos | `a\\|b` | 2 |\n|  |  | 3 |",
        ),
        ("<table><tr><td>Warp<td>Silk</table>", "|  |  |\n| --- | --- |\n| Warp | Silk |"),
        ("<table><tr><td>Run this<td><pre>a\n b</pre></table>", "Run this\n\n```\na\n b\n```"),
        (
            '<p><img src="data:," data-src="l.jpg" alt="A [loom]"><img src=i.png width=16>',
            "![A \\[loom\\]](https://a.test/docs/l.jpg)",
        ),
    ],
)
def test_markup_becomes_markdown(html, markdown):
    assert markdown_of(html) == markdown


def test_only_the_excerpts_lines_are_written_whatever_its_markup_holds():
    excerpt = Excerpt.of(page("<ol><li>Spin<li>Subscribe now<li>Weave</ol>"))
    kept = [(number + 2, text) for number, text in excerpt.lines if text in ("Spin", "Weave")]

    markdown = to_markdown(excerpt._replace(lines=[*kept, (99, "# Not in the markup")]))

    assert markdown == "# Looms\n\n1. Spin\n3. Weave\n\n\\# Not in the markup\n"


def test_plain_text_is_escaped_and_cannot_steer_a_terminal():
    text = Document("https://a.test/a", b"# one\n\n<b>\x1b[2J", {"content-type": "text/plain"})

    assert to_markdown(Excerpt.of(text)).endswith("\\# one\n\n\\<b>\ufffd\\[2J\n")


def test_lists_nested_deeper_than_parsers_go_keep_their_words():
    assert markdown_of("<ul><li>A thread of wool." * 30 + "</ul>" * 30).count("wool") == 30


TAGS = ["b", "i", "s", "code", "a href=/x", "p", "br", "ul", "li", "h3", "blockquote"]
TAGS += ["table><tr><td", "td", "tr><td", "pre"]
PIECES = [*"ab1 \n*_`~[]()<>!#|\\&;:-+=.é“", "amp;", "1. ", "```", "---", "]: "]
MARKUP = [*(f"<{tag}>" for tag in TAGS), *(f"</{tag.split()[0].split('>')[0]}>" for tag in TAGS)]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*map(escape, PIECES), *MARKUP]), min_size=8, max_size=40))
def test_crawled_text_stays_text(pieces):
    document = page("".join(pieces))

    markdown = to_markdown(Excerpt.of(document))

    assert rendered(markdown).text().split() == f"{document.title} {document.text}".split()
