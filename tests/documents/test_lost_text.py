"""Text that looks like page furniture and is not, and other pages' text that looks like content."""

import pytest

from kyas.documents import Document, shadow
from kyas.extraction.domains.classifier import is_index

STORY = "The reed boats of the lake are woven anew each spring, and last for about a year."
MORE = "A hull takes two people a week, and needs three thousand reeds cut at the new moon."
NOTE = "Never store a wet hull under a roof, as it rots from within."
CODE = "if wet:\n\n    bail()"


def page(body, title="Reed boats | Gazette"):
    return Document("http://lake.test/boats", f"<title>{title}</title><body>{body}".encode())


def article(body):
    return page(f"<main><h1>Reed boats</h1><p>{STORY}</p>{body}<p>{MORE}</p></main>")


@pytest.mark.parametrize("heading", ["Comments", "Tags", "select_related()", "Cookie consent"])
@pytest.mark.parametrize(
    "opening",
    ['<div class="section" id="s-{}">', '<div class="part" id="{}">', '<section class="{}">'],
)
def test_a_section_is_kept_whatever_its_heading_named_it(opening, heading):
    name = heading.lower().replace(" ", "-").strip("()")
    end = "</div>" if "div" in opening else "</section>"
    first = f"{opening.format('hulls')}<h2>Hulls</h2><p>{STORY * 9}</p><p>{MORE}</p>{end}"
    named = f"{opening.format(name)}<h2>{heading}</h2><p>{NOTE}</p>{end}"
    document = page(f"<div><h1>Reed boats</h1>{first}{named}</div>")
    assert document.text.endswith(f"{heading}\n{NOTE}")


def test_readers_comments_go_though_their_heading_names_them():
    comments = f"<div id=comments><h2>Comments</h2><div><p>{NOTE}</p></div></div>"
    assert NOTE not in article(comments).text


@pytest.mark.parametrize(
    "markup",
    [
        f"<aside><p>{NOTE}</p></aside>",
        f'<div><h2>Care</h2><aside class="box box--warning"><p>{NOTE}</p></aside></div>',
        f'<div><aside class="footnote" role="note"><p>{NOTE}</p></aside></div>',
        f'<div class="comment"><p>{NOTE}</p></div>',
        f'<div><div class="admonition-on-filters admonition"><p>{NOTE}</p></div></div>',
        f'<div><div class="read-more"><p>{NOTE} {STORY} {NOTE}</p></div></div>',
        f'<div><b>Retired.</b><div class="retirement-comment">{NOTE}</div></div>',
        f'<div class="section" id="Tags"><a href="#up">Up</a><h2>Tags</h2><p>{NOTE}</p></div>',
        f'<div class="actions"><h2>What to do</h2><p>{NOTE}</p></div>',
        f'<p><code><span class="comment">{NOTE}</span></code></p>',
        f'<p>Never <a href="/care">{NOTE[6:-1]}</a>.</p>',
    ],
)
def test_text_between_paragraphs_is_kept(markup):
    assert NOTE in article(markup).text


@pytest.mark.parametrize(
    "markup",
    [
        f'<aside><h3>Read on</h3><a href="/rot">{NOTE}</a></aside>',
        f'<aside class="newsletter"><p>{NOTE}</p></aside>',
        f"<aside><p>{NOTE}</p><form><input></form></aside>",
        f'<div class="advert"><p>{NOTE}</p></div>',
        f'<div class="comment" hidden><p>{NOTE}</p></div>',
    ],
)
def test_furniture_between_paragraphs_goes(markup):
    assert article(markup).text == f"{STORY}\n{MORE}"


def test_text_above_a_subheading_that_was_taken_for_the_headline_is_kept():
    body = f"<div><p>{NOTE}</p><h2>Details</h2><p>{STORY}</p><p>{MORE}</p></div>"
    assert page(body, "").text.startswith(NOTE)


def rows(shape):
    return "".join(shape.format(n=n, line=line) for n, line in enumerate(CODE.split("\n"), 1))


@pytest.mark.parametrize(
    ("block", "row"),
    [
        ("<pre><code>{}</code></pre>", '<span style="display: block">{line}</span>'),
        ("<pre><code>{}</code></pre>", '<span class="code-line">{line}</span>'),
        ("<pre>{}</pre>", '<span class="line">{line}</span>\n'),
        ("<pre>{}</pre>", '<span data-line><span class="line-number">{n}</span>{line}</span>'),
        ("<pre>{}</pre>", '<div class="line">{line}</div>\n'),
        ("<pre><table>{}</table></pre>", "<tr>\n <td>{n}</td>\n <td>{line}</td></tr>\n"),
        ('<div class="fragment">{}</div>', '<div class="line">{line}</div>\n'),
        ('<table class="highlight">{}</table>', '<tr><td>{n}<td class="blob-code">{line}'),
        ('<div style="font-family: monospace; white-space: pre">{}</div>', "{line}<br>"),
    ],
)
def test_code_keeps_its_lines_whatever_makes_them(block, row):
    found = article(block.format(rows(row))).blocks[1]
    assert (found.kind, found.text) == ("code", CODE)


def test_a_shadow_root_is_read_with_its_slots_filled():
    inner = "<x-b><template shadowrootmode=open><p>Inner <slot></slot></p></template>one</x-b>"
    root = f"<h2><slot name=t>Untitled</slot></h2><slot></slot>{inner}<p><slot name=u>Spare</slot>"
    document = article(
        f"<x-a><template shadowrootmode=open>{root}</template>"
        "<p>Light</p><b slot=t>Care</b><p slot=none>Unseen</p></x-a><template>Inert</template>"
    )
    assert document.text.splitlines()[1:-1] == ["Care", "Light", "Inner one", "Spare"]


def test_shadow_roots_beyond_the_limit_are_reported(monkeypatch):
    monkeypatch.setattr(shadow, "MAX_SHADOW_MARKUP", 1000)
    document = article("<div><template shadowrootmode=open>" * 50 + "</template></div>" * 50)
    assert MORE in document.text
    assert document.problems["deep_shadow_roots"]


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="/a.png" data-lazy="true" data-cfsrc="/boat.jpg">',
        '<img src="/a.png" data-srcset="/small.jpg 400w, /boat.jpg 1200w,/mid.jpg 800w">',
        '<img src="/theme/blank.gif" srcset="/small.jpg, /boat.jpg 2x">',
        '<picture><source srcset="/boat.jpg"><img src="data:,"></picture>',
        '<img src="/a.png"> <noscript><img src="/boat.jpg"></noscript>',
        '<amp-img src="/boat.jpg" width="800"><noscript><img src="/boat.jpg"></noscript></amp-img>',
    ],
)
def test_an_image_has_its_own_address_and_not_its_placeholder(markup):
    images = article(f"<figure>{markup}</figure>").images
    assert [image.url for image in images] == ["http://lake.test/boat.jpg"]


def post(heading, text, tag="h1"):
    return f"<article><{tag}>{heading}</{tag}><p>{text}</p></article>"


@pytest.mark.parametrize("heading", ["{}", '<a href="/{0}">{0}</a>'])
def test_an_article_loaded_below_is_left_out(heading):
    document = page(
        post(heading.format("Reed boats"), STORY) + post(heading.format("Oars"), MORE * 9)
    )
    assert (document.text, is_index(document)) == (STORY, False)


def test_a_second_top_heading_in_one_text_is_kept():
    assert NOTE in article(f"<section><h1>Care</h1><p>{NOTE}</p></section>").text


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ('<a href="/posts/{0}">Boat {0}</a>', True),
        ('<a href="http://shop{0}.test/">Boat {0}</a>', False),
        ('<a href="#post-{0}">Boat {0}</a>', False),
        ("Boat {0}", False),
    ],
)
def test_a_page_of_whole_posts_is_an_index(link, expected):
    posts = (post(link.format(n), f"{n} {STORY * 9}", "h2") for n in range(3))
    document = page("".join(posts), "Gazette")
    assert (is_index(document), document.text.count(STORY)) == (expected, 27)


def test_a_thread_whose_posts_link_to_their_writers_is_no_index():
    writer = '<h3 class="author"><a href="/members/{0}">weaver{0}</a></h3>'
    posts = (f"<article>{writer.format(n)}<p>{n} {STORY * 9}</article>" for n in range(3))
    assert not is_index(page(f"<h1>Reed boats</h1>{''.join(posts)}"))


def test_articles_that_make_up_one_page_are_all_kept():
    document = page(post("Version 2", STORY) + post("Version 1", MORE), "Changes")
    assert MORE in document.text
