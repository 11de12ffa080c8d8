"""Lists of companies that only their layout gives away, and lists of other things."""

import pytest

from kyas.jobs import load_job
from tests.support.shapes import extract, json_ld

JOB = load_job("directory")
FIRMS = [
    ("Alder Plumbing", "18 Cistern Ave"),
    ("Brack & Daughters", "7 Mill Lane"),
    ("5 Star Culverts", "905 Spring Street"),
]
PEOPLE = [("Ann Vey", "512-555-0111"), ("Bo Lund", "512-555-0122"), ("Cy Orr", "512-555-0133")]


def each(card, rows=FIRMS):
    return "".join(card.format(*row) for row in rows)


def records(body, *keys, title="Who is who", **page):
    found = extract(JOB, f"<h1>{title}</h1>{body}", **page).candidates
    return [tuple(map(record.attributes.get, keys or ("name", "street"))) for record in found]


@pytest.mark.parametrize(
    "body",
    [
        each("<div><h3>{}</h3><p>{}</p></div>"),
        each("<div><p>Trades</p><h3><a href='/x'>{}</a></h3><p>Jo Pell</p><p>{}, Leeds</p></div>"),
        each("<section><h2>Area</h2><div><h3>{}</h3><p>{}</p></div></section>"),
        each("<h3>{}</h3><p>Since 1980.</p><p>Address: {}</p>") + "<h2>Join</h2><p>Do.</p>",
        f"<p>{each('<b>{}</b><br>{}<br><br>')}</p>",
        each("<p>{}<br>{}</p>"),
        each("<div><div class='n'>{}</div><div class='a'><b>Address</b><br>{}</div></div>"),
        f"<ul>{each('<li>{}, {}, Leeds</li>')}</ul>",
        f"<ul>{each('<li><strong>{}</strong> - {}</li>')}</ul>",
        f"<dl>{each('<dt>{}</dt><dd>{}</dd>')}</dl>",
        f"<table><tr><th>Member</th><th>Where</th></tr>{each('<tr><td>{}<td>{}')}</table>",
        f"<table>{each('<tr><td><b>{}</b><tr><td>{}')}</table>",
        f"<div class='listing'>{each('<div><h3>{}</h3><p>{}</p></div>')}</div>",
    ],
    ids=range(13),
)
def test_a_name_over_a_street_gives_a_record_in_any_layout(body):
    assert records(body) == FIRMS


@pytest.mark.parametrize(
    ("street", "postal_code", "city"),
    [
        ("Am Alten Markt {}", "24103", "Kiel"),
        ("Karl-Orr-Straße {}", "24103", "Kiel"),
        ("{} place du Marché", "69003", "Lyon"),
        ("Corso Orrini, {}", "10121", "Torino"),
        ("Oude Dijkstraat {}", "3511 AB", "Utrecht"),
    ],
)
def test_addresses_in_other_languages(street, postal_code, city):
    rows = [(name, street.format(n), postal_code, city) for n, (name, _) in enumerate(FIRMS, 1)]
    body = each("<div><h4>{}</h4>{}<br>{} {}</div>", rows)
    assert records(body, "name", "street", "postal_code", "city") == rows


def test_cards_without_an_element_keep_their_own_links():
    rows = [(*firm, f"firm{n}.test") for n, firm in enumerate(FIRMS)]
    body = each("<b>{}</b><br>{}<br><a href='http://{}/'>Website</a><br><br>", rows)
    assert records(body, "site") == [(f"http://{site}/",) for *_, site in rows]


def test_the_columns_of_a_table_are_read_by_their_headings():
    rows = each("<tr><td>{}<td>{}<td>Buda")
    body = f"<table><thead><tr><th>Shop<th>Where<th>Town</thead>{rows}</table>"
    assert records(body, "city") == [("Buda",)] * 3


def test_telephone_numbers_alone_make_a_list():
    rows = [(name, phone) for (name, _), (_, phone) in zip(FIRMS, PEOPLE, strict=True)]
    assert records(each("<p><b>{}</b><br>{}</p>", rows), "name", "phone") == rows


def test_a_list_is_not_itself_a_company():
    desk = "<p>Phone: 512-555-0100</p><p>Email: desk@chamber.test</p>"
    assert records(each("<div><h3>{}</h3><address>{}</address></div>") + desk) == FIRMS


def test_a_profile_takes_nothing_from_its_neighbours():
    own = "<p>Phone: 512-555-0100</p><p>Email: desk@halden.test</p><h2>Nearby</h2>"
    body = own + each("<div><h3>{}</h3><p class='street'>{}</p></div>")
    found = records(body, title="Halden Pumps", url="http://site.test/company/halden")
    assert found == [("Halden Pumps", None), *FIRMS]


@pytest.mark.parametrize(
    "body",
    [
        each("<div><h3>{}</h3><p>Sales Manager</p><p>{}</p></div>", PEOPLE),
        each("<div><h3>{}</h3><p>Partner</p><p>8 Oak Street</p><p>{}</p></div>", PEOPLE),
        each("<div><h3>{}</h3><p>{}</p><a href='mailto:x@firm.test'>Write</a></div>", PEOPLE),
        each("<div><h3>Ask {}</h3><p>512-555-0100</p></div>", PEOPLE),
        each("<div><h3>{}</h3><p>$450,000</p><p>{}</p></div>"),
        each("<div><h3>An evening with {}</h3><p>Friday, March 3</p><p>{}</p></div>"),
        each("<article><h2>{} opens</h2><p>12 May 2024</p><p>It is at {}.</p></article>"),
        each("<div><h3>Post {}</h3><p>By Ann Vey May {}, 2024 News</p></div>", ["A1", "B2", "C3"]),
        each("<div><h3>Step {}</h3><p>Send form {} to 8 Oak Street.</p></div>", ["AX", "BY", "CZ"]),
        f"<footer>{each('<div><h3>{}</h3><p>{}</p></div>')}</footer>",
        json_ld('{"@type": "Product", "name": "Tap"}') + each("<div><h3>{}</h3><p>{}</p></div>"),
    ],
    ids=[
        "team",
        "office",
        "mail",
        "desk",
        "homes",
        "events",
        "posts",
        "bylines",
        "steps",
        "footer",
        "product",
    ],
)
def test_other_lists_give_no_company(body):
    assert records(body) == []


def test_a_contact_page_is_no_directory():
    assert records(each("<div><h3>{}</h3><p>{}</p></div>"), title="Contact us") == []
