import random

import pytest

from kyas.documents import Document, Link
from kyas.documents.limits import MAX_REPEATED

RUSSIAN = "<p>Лодки из тростника плетут каждую весну, и служат они на озере около одного года."


def page(markup, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return Document(
        "http://a.test/dir/page", markup.encode(), {"content-type": "text/html"} | headers
    )


def json_ld(text):
    return f'<script type="application/ld+json">{text}</script>'


@pytest.mark.parametrize(
    ("text", "encoding", "header"),
    [
        (RUSSIAN, "utf-16", "utf-8"),
        (RUSSIAN, "koi8-r", "koi8-r"),
        (f"<!--{' ' * 9000}--><meta charset=koi8-r>{RUSSIAN}", "koi8-r", ""),
        (RUSSIAN, "cp1251", ""),
        pytest.param(f"<p>{'word ' * 60_000}café", "utf-8", "", id="late-accent"),
        ("<p>Piekarnia Źródło, ul. Świętego Łukasza 4, Łódź", "cp1250", ""),
        ("<p>Le café “Olé” est fermé cet été.", "cp1252", "no-such-charset"),
    ],
)
def test_decoding(text, encoding, header):
    headers = {"content-type": f"text/html; charset={header}"}
    document = Document("http://a.test/", text.encode(encoding), headers)
    assert document.html == text
    assert document.problems["charset"] == 0


def test_a_body_that_is_not_in_its_declared_encoding_is_counted():
    headers = {"content-type": "text/html; charset=utf-8"}
    document = Document("http://a.test/", "<p>Café".encode("cp1252"), headers)
    assert document.html == "<p>Caf\ufffd"
    assert document.problems["charset"] == 1


@pytest.mark.parametrize(
    ("body", "declared", "media"),
    [
        (b"%PDF-1.7", "text/html", "pdf"),
        (b"<!DOCTYPE html><p>Hi", "text/plain", "html"),
        (b"<?xml version='1.0'?><rss >", "text/html", "xml"),
        (b"\x89PNG\x1a" + bytes(range(32)), "text/html", "other"),
        (b"Just words", "", "text"),
    ],
)
def test_media(body, declared, media):
    assert Document("http://a.test/", body, {"content-type": declared}).media == media


def test_plain_text_gives_paragraphs():
    assert page("One.\r\n\r\nTwo <b>.", content_type="text/plain").text == "One.\nTwo <b>."


def test_links():
    document = page(
        """<meta http-equiv="Refresh" content="0; URL='moved'"><link rel="next" href="2">
        <base href="/other/"><p>See <a href="x#a" rel="nofollow">it</a> or <a href="x"
        hreflang="nl-BE">the boat</a>.<a href="http://[">?</a><a href="tel:1"></a>
        <p><a rel="ugc NoFollow" href="/spam"><img alt="Spam"></a><iframe src="f"></iframe>
        <meta name="citation_pdf_url" content="/text">"""
    )
    links = {link.url.removeprefix("http://a.test"): link for link in document.links}
    assert set(links) == {"/other/x", "/spam", "/other/moved", "/other/2", "/other/f", "/text"}
    assert links["/other/x"] == Link(
        "http://a.test/other/x", "the boat", "See it or the boat.?", False, "nl", True
    )
    assert (links["/spam"].anchor, links["/spam"].nofollow) == ("Spam", True)
    assert document.problems == {"malformed_link": 1}


def test_a_long_menu_gives_its_links_and_its_text():
    document = page("<nav>" + "".join(f'<a href="/{n}">Part {n}</a>' for n in range(60)))
    assert [link.anchor for link in document.links] == [f"Part {n}" for n in range(60)]
    assert document.locate("Part 59")


def test_feeds_and_canonical():
    document = page(
        '<link type="application/rss+xml" href="/feed">', link='</one>; rel="canonical"'
    )
    assert (document.feeds, document.canonical) == (["http://a.test/feed"], "http://a.test/one")


@pytest.mark.parametrize(
    ("markup", "header", "expected"),
    [
        ('<meta name="ROBOTS" content="None">', "", (True, True)),
        ('<meta name=robots content=index><meta name=robots content="noindex">', "", (True, False)),
        ('<meta name=kyas content="nofollow"><meta name=other content=noindex>', "", (False, True)),
        ('<meta name=robots content="max-image-preview: none">', "", (False, False)),
        ("", "otherbot: noindex, nofollow\nKYAS: nofollow", (False, True)),
        ("", "max-snippet: 5, noindex", (True, False)),
    ],
)
def test_robots_directives(markup, header, expected):
    document = page(markup, x_robots_tag=header)
    assert (document.noindex, document.nofollow) == expected


def test_structured_data():
    document = page(
        json_ld("{broken")
        + json_ld(
            """//<![CDATA[
            {"@graph": [{"@type": "schema:Article", "author": {"@id": "#a"},},
            {"@type": "Person", "@id": "#a", "name": "Ana Quispe"}]} //]]>"""
        )
        + '<p itemscope itemtype="https://schema.org/Product"><b itemprop="name">Oar</b>'
    )
    assert document.schema_types == {"Article", "Person", "Product"}
    assert document.structured[-1] == {"@type": "Product", "name": "Oar"}
    assert document.author == "Ana Quispe"
    assert document.problems == {"json_ld": 1}


@pytest.mark.parametrize(
    ("language", "printed", "expected"),
    [
        ("en-US", "03/05/2021", "2021-03-05"),
        ("en-US", "23/05/2021", "2021-05-23"),
        ("en-GB", "03/05/2021", "2021-05-03"),
        ("en", "03/05/2021", None),
        ("id", "Senin, 16 Agustus 2021", "2021-08-16"),
        ("en", "Sept. 3rd, 2021", "2021-09-03"),
        ("en", "31/31/2021", None),
    ],
)
def test_printed_dates(language, printed, expected):
    document = page(f'<html lang="{language}"><h1>Boats</h1><p>By Ana Quispe | {printed}')
    assert (document.published, document.author) == (expected, "Ana Quispe")
    assert document.language == language[:2]


def test_any_run_of_words_is_located_however_it_is_typed():
    chance = random.Random(2)
    words = [
        chance.choice(["é", "it’s", "ﬁ", "a–b", "so\xadft", "Straße"]) + str(n) for n in range(400)
    ]
    document = page("".join(chance.choice(["<p>", " ", "<b> ", "\xa0"]) + w for w in words))
    retyped = str.maketrans({"’": "'", "–": "-", "\xad": "", "é": "e\u0301"})
    for _ in range(300):
        start = chance.randrange(390)
        quote = " ".join(words[start : start + chance.randrange(2, 10)])
        assert quote in document.locate(quote.translate(retyped).upper())
        assert document.locate(" ".join(reversed(quote.split()))) is None
    assert document.locate(" ") is None


@pytest.mark.parametrize(
    ("printed", "author"),
    [("Thursday, May 4, 2017", None), ("Senin, 16 Mei 2021", None), ("Ana, May 4, 2017", "Ana")],
)
def test_a_weekday_is_no_author(printed, author):
    assert page(f'<h1>Boats</h1><div class="byline">{printed}</div><p>Oars.').author == author


@pytest.mark.parametrize("level", ["<div>", "<div/>", "<span><div></span>"])
def test_text_survives_any_depth(level):
    document = page(level * 20_000 + "Deep\0 down")
    assert (document.text, document.problems) == ("Deep down", {"deep_nesting": 1})


@pytest.mark.slow
def test_text_survives_in_a_huge_page_that_nests_too_deep():
    document = page("<div>" * 1001 + "<br>" * 200_000 + "<style>p {}</style><p>Deep <b>down")
    assert (document.text, document.problems) == ("Deep down", {"deep_nesting": 1})


@pytest.mark.slow
def test_a_huge_page_is_cut_also_if_its_many_links_come_last():
    links = "".join(f"<a href=/{n}>a</a>" for n in range(10_001))
    document = page("<p>The start" + "<!---->" * 200_000 + links)
    assert (document.text, document.problems) == ("The start", {"truncated_page": 1})


@pytest.mark.slow
def test_a_huge_page_with_links_to_parts_of_few_pages_is_read_whole():
    links = "".join(
        f"<a href=#{n}>a</a><a href='/{n % 9}?utm_id={n}#b'>b</a>" for n in range(12_000)
    )
    document = page(links + "<!---->" * 200_000 + "<p>The end")
    assert (len(document.links), document.problems) == (9, {})
    assert document.visible_text.endswith("The end")


@pytest.mark.parametrize("opening", ["<b id={}>", "<FONT/size={}>", "<i id={}></b>"])
def test_formatting_tags_that_are_left_open_do_not_multiply_the_tree(opening):
    document = page("<p>" + "".join(map(opening.format, range(900))) + "<p>Word" * 2000)
    assert len(document.tree.css("b, font, i")) < MAX_REPEATED
    assert document.visible_text.count("Word") == 2000


def test_formatting_tags_that_are_closed_or_alike_are_all_kept():
    closed = "".join(f"<p><b id={n}>Word</b>" for n in range(1000))
    document = page(f"{closed}<table>{'<td><font size=2>Word' * 1000}")
    assert [len(document.tree.css(tag)) for tag in ("b", "font")] == [1000, 1000]


def test_self_closing_tags_do_not_count_as_nesting():
    document = page("<div><svg><path/></svg><svg/><br/><b><i></b></div>" * 2000 + "Level")
    assert (document.text, document.problems) == ("Level", {})


def test_no_markup_raises_and_every_block_can_be_located():
    pieces = [
        *(f"<{end}{tag}>" for end in ("", "/") for tag in ("p", "h1", "h2", "td", "tr", "table")),
        *("<li>", "<dt>", "<dd>", "<pre>", "<b>", "<br>", "<svg>", "</svg>", "<nav>", "<frameset>"),
        *("<a href>", "<a href=/x>", "</a>", "<img src width=²>", "<base href>", "<meta name>"),
        *("<p itemscope itemref=x id=x>", "<i itemprop>", "<main>", "<title>", "</title>", "\0"),
        *(json_ld("[" * 2000), json_ld('{"@type": [1], "author": [[]], "@id": {}}'), "<button>"),
        *("word ", "1 May 2020", "A sentence that is long enough to be taken for running text. "),
    ]
    properties = [name for name in vars(Document) if name[0] != "_" and name != "locate"]
    chance = random.Random(3)
    for _ in range(600):
        document = page("".join(chance.choices(pieces, k=chance.randrange(30))))
        for name in properties:
            getattr(document, name)
        assert all(document.locate(block.text) for block in document.blocks)
