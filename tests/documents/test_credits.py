import json

import pytest

from kyas.documents import Document

ENGLISH = (
    "The boats are made of reeds that grow at the edge of the lake, and each of them lasts for "
    "about a year before it has to be built again."
)
INDONESIAN = (
    "Perahu ini dibuat dari gelagah yang tumbuh di tepi danau, dan dipakai oleh para nelayan "
    "untuk mencari ikan sampai musim hujan tiba."
)
OTHER = '<a href="/nets">How the nets are mended in winter</a>'


def article(under="", *, above="", after="", head="", lang="en", title="Reed boats"):
    text = f"<p>{INDONESIAN if lang == 'id' else ENGLISH}</p>" * 3 if lang in ("id", "en") else ""
    body = f"{above}<article><h1>{title}</h1>{under}{text}</article>{after}"
    markup = f'<html lang="{lang}"><title>{title} - Lake Post</title>{head}<body>{body}'
    return Document("http://lakepost.test/boats", markup.encode(), {"content-type": "text/html"})


def meta(name, content):
    return f'<meta name="{name}" content="{content}">'


@pytest.mark.parametrize(
    ("lang", "byline", "author"),
    [
        ("id", "Oleh Sari Dewi", "Sari Dewi"),
        ("id", "Oleh : Sari Dewi, Jum'at, 5 Maret 2021", "Sari Dewi"),
        ("id", "Diposting oleh sari pada 5 Maret 2021", "sari"),
        ("id", "Editor: Joko Adi | Penulis: Sari Dewi", "Sari Dewi"),
        ("id", "Reporter Sari Dewi Editor Joko Adi", "Sari Dewi"),
        ("id", "Penulis<p>:<p>Sari Dewi", "Sari Dewi"),
        ("id", "Editor: Joko Adi", None),
        ("id", "Foto oleh Joko Adi", None),
        ("id", '<span class="author"><b>Editor</b> <a href="/author/j">Joko Adi</a></span>', None),
        ("id", "Oleh Karena Itu", None),
        ("id", "Oleh-Oleh Khas Danau", None),
        ("de", "Von Eva Roth 5. März 2021", "Eva Roth"),
        ("de", "Von Booten und anderen schönen Dingen", None),
        ("fr", "Par Léa Roux le 5 mars 2021", "Léa Roux"),
        ("es", "Por Ana Quispe", "Ana Quispe"),
        ("ru", "Автор: Анна Лис", "Анна Лис"),
        ("en", "Door Handles", None),
        ("en", '<span class="author">Oleh Petrenko</span>', "Oleh Petrenko"),
    ],
)
def test_a_byline_is_read_in_the_pages_language(lang, byline, author):
    assert article(f"<p>{byline}</p>", lang=lang).author == author


@pytest.mark.parametrize("declared", ["Lake Post Media", "Joko Adi"])
def test_a_signature_goes_before_the_site_or_the_editor_in_a_meta_tag(declared):
    signed = f"<p>{INDONESIAN}</p>" * 12 + "<p>Pewarta: Sari Dewi<p>Editor: Joko Adi"
    assert article(signed, head=meta("author", declared), lang="id").author == "Sari Dewi"


def test_a_commenter_is_not_the_author():
    comments = '<div id="comments"><b class="author">Joko</b><p>Nice.<p>Thanks.</div>'
    assert article(after=comments).author is None


@pytest.mark.parametrize(
    ("lang", "printed", "day"),
    [
        ("id", "Jum'at, 12 Pebruari 2016", "2016-02-12"),
        ("id", "19 Agt 2021", "2021-08-19"),
        ("id", "Diperbarui 2 Juni 2023, diterbitkan 9 Maret 2021", "2021-03-09"),
        ("id", "Terakhir diubah<p>2 Juni 2023", None),
        ("de", "4. 2. 2022", "2022-02-04"),
        ("de", "30.10.23", "2023-10-30"),
        ("de", "Zuletzt am 4. Mai 2022 aktualisiert", None),
        ("fr", "Mis à jour le 4 mai 2022", None),
        ("ko", "2021년 3월 5일", "2021-03-05"),
        ("hu", "2021. március 5.", "2021-03-05"),
    ],
)
def test_a_dateline_is_read_in_the_pages_language(lang, printed, day):
    assert article(f"<p>{printed}</p>", lang=lang).published == day


@pytest.mark.parametrize(
    ("stamp", "day"),
    [
        ("2021-03-05WIB21:15:00+07:00", "2021-03-05"),
        ("20210305141000", "2021-03-05"),
        ("1614953400", "2021-03-05"),
        ("Fri Mar 05 14:10:00 WIB 2021", "2021-03-05"),
        ("1970-01-01T00:00:00Z", None),
    ],
)
def test_odd_stamps(stamp, day):
    assert article(head=meta("article:published_time", stamp)).published == day


@pytest.mark.parametrize(("hour", "day"), [("02", "2021-03-04"), ("14", "2021-03-05")])
def test_the_printed_day_is_taken_where_utc_has_passed_midnight(hour, day):
    head = meta("article:published_time", f"2021-03-05T{hour}:10:00Z")
    assert article("<p>4 March 2021", head=head).published == day


@pytest.mark.parametrize(
    "other",
    [
        {"above": "<div>Thursday, 10 December 2026</div>"},
        {"above": '<header><time datetime="2026-12-10">Today</time></header>'},
        {"after": '<ol class="comments"><li><time>1 June 2023</time><p>Nice.</ol>'},
        {"after": f'<div><h3>{OTHER}</h3><span class="date">1 June 2023</span></div>'},
        {"after": f"<ul><li>{OTHER} 1 June 2023</ul>"},
        {"after": f'<div>{OTHER}<meta itemprop="datePublished" content="2023-06-01"></div>'},
        {
            "head": '<script type="application/ld+json">'
            + json.dumps({"headline": "How the nets are mended", "datePublished": "2023-06-01"})
            + "</script>",
            "after": OTHER,
        },
        {"title": "The regatta is set for 5 May 2024"},
    ],
)
def test_the_date_of_something_else_is_not_the_day_of_publication(other):
    assert article(**other).published is None
    assert article("<p>9 March 2021", **other).published == "2021-03-09"


def test_a_linked_byline_below_a_summary_is_no_teaser():
    links = '<a href="/a">Ana Quispe</a> and <a href="/b">Eva Maria Roth de Souza</a>'
    found = article(f"<p>{ENGLISH}</p><div><p>By {links}<p>9 March 2021</div>")
    assert found.author == "Ana Quispe and Eva Maria Roth de Souza"
    assert found.published == "2021-03-09"


def test_an_author_may_be_an_editor_by_trade():
    card = "<p>Editor<p>Ana Quispe<p>Photo by: Ana Quispe"
    assert article(card, head=meta("author", "Ana Quispe")).author == "Ana Quispe"
