"""What must survive, and what must not, on pages that are no articles."""

import pytest

from kyas.documents import Document

STORY = "The reed boats of the lake are woven anew each spring, and last for about a year."
CODE = "if wet:\n\n    bail()"


def page(body, head="", url="http://lake.test/boats"):
    return Document(url, f"<head>{head}</head><main>{body}</main>".encode())


def article(body, **rest):
    return page(f"<h1>Reed boats</h1><p>{STORY}</p>{body}", **rest)


@pytest.mark.parametrize(
    "markup",
    [
        "<pre><code><span>if</span> <a href=/wet>wet</a>:\n\n    bail()\n</code></pre>",
        "<pre>if wet:<br><br>&nbsp;&nbsp;&nbsp;&nbsp;bail()<button>Copy</button></pre>",
        "<pre><div>if wet:<br></div><div><br></div><div><i>    </i>bail()<br></div></pre>",
        "<pre><i class=ln>1</i>if wet:\n<i class=ln>2</i>\n<i class=ln>3</i>    bail()</pre>",
        f"<table><tr><td class=linenos><pre>1\n2\n3</pre><td><pre>{CODE}</pre></table>",
        f"<div class=code-toolbar><pre>{CODE}</pre><div class=toolbar>Python</div></div>",
    ],
)
def test_code_keeps_its_lines_however_it_is_highlighted(markup):
    assert [(block.kind, block.text) for block in article(markup).blocks[1:]] == [("code", CODE)]


def test_icons_and_permalinks_leave_no_trace():
    document = article(
        '<h2>Hull<a href="#hull">¶</a></h2><p>Ask <a href=/ana>Ana<svg><title>Go</title></svg></a>'
        " about the hull.<p><span>Weight:</span><span>Light</span><p>Read more"
    )
    assert document.text == f"{STORY}\nHull\nAsk Ana about the hull.\nWeight: Light"


def test_a_table_keeps_a_header_of_links():
    head = "".join(f"<th><a href=?by={name}>{name}</a>" for name in ("Boat", "Crew", "Age"))
    document = article(f"<table><tr>{head}<tr><td>Ana<td>2<td>1<tr><td>Ana<td>2<td>1</table>")
    rows = [block.cells for block in document.blocks[1:]]
    assert rows == [("Boat", "Crew", "Age"), ("Ana", "2", "1"), ("Ana", "2", "1")]


def test_a_listing_keeps_the_names_beside_its_prices():
    cards = "".join(
        f"<div class=card><p><a href=/{n}>Reed boat no. {n}</a><p>${n}0<p><a href=/c>Buy</a></div>"
        for n in range(1, 7)
    )
    lines = article(f"<div>{cards}</div>").text.splitlines()
    assert lines[1:] == [text for n in range(1, 7) for text in (f"Reed boat no. {n}", f"${n}0")]


def test_a_thread_keeps_each_post_once_without_profiles():
    posts = [f"Boat {n} took us a week to weave, and it has not let in a drop." for n in range(3)]
    thread = "".join(
        f"""<div class=post><div class=postprofile><a href=/members/{n}>weaver{n}</a>
        <p>Joined 1 May 2015<p>Posts: 9</div><div><p class=date>{n + 3} June 2021</p>
        {f"<blockquote>{posts[0]}</blockquote>" if n else ""}<p>{post}</div></div>"""
        for n, post in enumerate(posts)
    )
    document = page(f"<h1>Reed boats</h1>{thread}")
    assert document.text.splitlines() == posts
    assert (document.author, document.published) == ("weaver0", "2021-06-03")


def test_a_product_keeps_its_questions_and_loses_its_reviews_and_forms():
    document = article(
        "<div><button>Does it float?</button><p>For a year.</div>"
        "<div class=product-reviews><p>Five stars from me.</div><form><p>Enter your email.</form>"
    )
    assert document.text == f"{STORY}\nDoes it float?\nFor a year."


def test_steps_and_ingredients_may_recur():
    step = "<li>Soak the reeds in the lake overnight, weighted with stones."
    document = article(f"<ol>{step}<li>Weave</ol><p>2 ropes<ol>{step}<li>Bind</ol><p>2 ropes")
    assert (document.text.count("Soak"), document.text.count("2 ropes")) == (2, 2)


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        (
            "Caulking a hull - The Boat Book",
            "<div class=menu-bar><h1>The Boat Book</h1></div><h2>Caulking a hull</h2>",
            "Caulking a hull",
        ),
        ("Boat hire | Punts, skiffs and canoes by the hour", "", "Boat hire"),
        ("Lake Gazette: Reed boats", "<h1>Reed boats</h1>", "Reed boats"),
        ("Boats of the World", "<h1>Reed boats</h1>", "Reed boats"),
    ],
)
def test_titles(title, body, expected):
    head = f"<title>{title}</title>"
    assert page(f"{body}<p>{STORY}", head, "http://a.test/boat-hire-and-caulking").title == expected


@pytest.mark.parametrize(
    ("head", "byline", "expected"),
    [
        ("", "<p>Updated 9 June 2022<p>3 May 2021", "2021-05-03"),
        ("", "<p>Discussion started by ana, May 3, 2021.", "2021-05-03"),
        ("", '<p><local-time datetime="2021-05-03T08:00">long ago</local-time>', "2021-05-03"),
        ("<meta name=dc.date content=20210503>", "", "2021-05-03"),
        ("<meta property=article:modified_time content=2022-06-09>", "", None),
        ("", "<p>The first one sank on 3 May 2021.<p>Member since 1 May 2015", None),
    ],
)
def test_dates(head, byline, expected):
    assert page(f"<h1>Reed boats</h1>{byline}<p>{STORY}", head).published == expected


@pytest.mark.parametrize(
    ("head", "byline", "published"),
    [
        ("<meta property=article:modified_time content=2022-06-09>", "", None),
        ("<meta name=modified.date content=2022-06-09>", "", None),
        ("", "<p>Last updated: 9 June 2022", None),
        ("", "<p>Last updated<p>9 June 2022", None),
        ("", "<p>Updated <time datetime=2022-06-09>on Thursday</time>", None),
        ("", "<p>Updated 9 June 2022, published 3 May 2021", "2021-05-03"),
        ("", "<p><time>3 May 2021</time> (revised <time>9 June 2022</time>)", "2021-05-03"),
        ("", "<p>Edited by Ana Roe, 3 May 2021<p>Updated 9 June 2022", "2021-05-03"),
    ],
)
def test_the_day_of_a_change_is_not_that_of_publication(head, byline, published):
    found = page(f"<h1>Reed boats</h1>{byline}<p>{STORY}", head)
    assert (found.published, found.modified) == (published, "2022-06-09")


def test_a_day_in_the_address_is_the_date():
    assert article("", url="http://lake.test/2021/05/03/boats").published == "2021-05-03"


@pytest.mark.parametrize(
    "byline",
    [
        "<p><span>By</span><span>Ana Quispe</span>",
        "<p>Written by<p>Ana Quispe",
        "<div class=post-author><b>Ana Quispe</b><i>Boatwright</i></div>",
    ],
)
def test_authors(byline):
    head = "<meta name=author content={{author}}>"
    assert page(f"<h1>Reed boats</h1>{byline}<p>{STORY}", head).author == "Ana Quispe"


def test_a_menu_met_before_is_still_resolved_against_its_own_page():
    menu = "<nav><a href=/top>Top</a><a href=next>Next</a></nav>"
    for folder in ("http://a.test/x/", "http://a.test/y/", "http://b.test/x/"):
        urls = [link.url for link in page(menu, url=folder).links]
        assert urls == [folder[:-2] + "top", folder + "next"]


def test_json_ld_with_an_itemscope_is_read_once():
    script = '<script itemscope type="application/ld+json">{"@type": "Boat"}</script>'
    assert page("", script).json_ld == [{"@type": "Boat"}]
