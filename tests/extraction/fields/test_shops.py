import json

import pytest

from kyas.extraction.extractor import Extractor
from kyas.jobs import load_job
from tests.support.shapes import json_ld, page_of

EXTRACTOR = Extractor(load_job("site-search"))
BUY = "<button>Add to cart</button>"
CARTS = '<input type="submit" class="add-to-cart">' * 3
OTHERS = "<div>{}</div>".format(
    "".join(
        f'<div class="tile"><a href="/p/{n}"><img src="/{n}.jpg"></a><p class="price">£{n}.00</p>'
        f"<p>SKU: X-{n}00</p><p>Sold out</p></div>"
        for n in range(3, 6)
    )
)


def product(body="", markup=None, **page):
    if markup:
        page["head"] = json_ld(json.dumps({"@type": "Product", "name": "Iron teapot"} | markup))
    found = page_of(f"<main><h1>Iron teapot</h1>{body}</main>", **page)
    found.shape = "product-catalog"
    [candidate] = EXTRACTOR.extract(found).candidates
    return candidate


def offer(*arguments, **page):
    return tuple(product(*arguments, **page).attributes["offers"][0].values())


@pytest.mark.parametrize(
    ("body", "price", "currency"),
    [
        ("<p>£19.99</p>", 19.99, "GBP"),
        ("<p>1.299,00 €</p>", 1299, "EUR"),
        ("<p>12 490 руб.</p>", 12490, "RUB"),
        ("<p>$20</p>", 20, None),
        ("<p><del>£30.00</del> <ins>£9.00</ins></p>", 9, "GBP"),
        ("<p>Was £30.00</p><p>Now £8.00</p>", 8, "GBP"),
        ('<p class="price">€ 99,00</p><p class="price">€ 88,00</p>', 88, "EUR"),
        ('<p class="price">€19<sup>95</sup></p>', 19.95, "EUR"),
        ('<div class="price"><div>€</div><div>19</div><div>95</div></div>', 19.95, "EUR"),
        ('<p class="price"><span class="price-old">40.00€</span></p>', 40, "EUR"),
        ("<p>Free delivery over £50</p><p>£60</p><p>£25/month</p>", 60, "GBP"),
        (f'{OTHERS}<p class="price">£24</p>', 24, "GBP"),
        ('<b property="v:price" content="7"></b><b property="priceCurrency">CHF</b>', 7, "CHF"),
        ('<script>p = {"name": "Iron teapot", "price": "12.50"}</script>', 12.5, None),
    ],
)  # fmt: skip
def test_the_price_is_found_without_a_thing(body, price, currency):
    assert offer(body) == (price, currency, "InStock")


@pytest.mark.parametrize(
    "body",
    [
        OTHERS,
        "<p>We saved our clients more than $4,000 each on average during the last year.</p>",
        '<ul class="filters"><li>$25 - $50</li><li>Out of stock (3)</li></ul>',
        '<script>p = [{"name": "Iron teapot"}, {"name": "Cup", "price": "2.50"}]</script>',
    ],
)
def test_other_amounts_make_no_offer(body):
    assert not product(body).attributes.keys() & {"offers", "sku", "priceRange"}


def test_markup_gives_every_offer_and_what_can_be_bought_comes_first():
    offers = [
        {"price": "30.00", "priceCurrency": "usd", "availability": "http://schema.org/OutOfStock"},
        {"price": 120, "priceCurrency": "USD", "availability": "https://schema.org/InStock"},
    ]
    rating = {"ratingValue": "9", "bestRating": 10, "reviewCount": 12}
    found = product(markup={"offers": offers, "aggregateRating": rating})
    assert found.attributes["offers"] == [
        {"price": 120, "priceCurrency": "USD", "availability": "InStock"},
        {"price": 30, "priceCurrency": "USD", "availability": "OutOfStock"},
    ]
    derived = [found.attributes[key] for key in ("priceRange", "aggregateRating", "rating")]
    assert derived == ["100-250", 4.5, 4]
    assert found.evidence["offers.1.price"].quote == "30.00"
    assert found.evidence["offers.price"].layer == "structured"


def test_open_graph_gives_an_offer():
    tags = {"price:amount": "1,250.00", "price:currency": "AUD", "availability": "oos"}
    head = "".join(f'<meta property="product:{k}" content="{v}">' for k, v in tags.items())
    assert offer(head=head) == (1250, "AUD", "OutOfStock")


@pytest.mark.parametrize(
    ("body", "price"),
    [("<p><s>£40</s> £30</p>", 30), ("<p>£40 -25%</p><p>£30</p>", 30), ("<p>£30</p>", 40)],
)
def test_a_price_in_markup_is_overruled_only_when_shown_as_reduced(body, price):
    assert offer(body, {"offers": {"price": "40"}})[0] == price


@pytest.mark.parametrize(
    ("body", "marked", "state"),
    [
        ("<p>Derzeit nicht verfügbar.</p>", None, "OutOfStock"),
        (f"<p>£5</p><p>Sold out</p>{BUY}", None, "InStock"),
        ("<p>£5</p><p>Sold out</p><button disabled>Add to cart</button>", None, "OutOfStock"),
        ("<p>£5</p><p hidden>Sold out</p>", None, "InStock"),
        ("<p>£5</p><button disabled>Add to cart</button>", None, None),
        ('<p>£5<script>p={"name":"Iron teapot","available":false}</script>', None, "OutOfStock"),
        (CARTS, "OutOfStock", "OutOfStock"),
        (f'<input type="button" id="add-to-cart">{CARTS}', None, "InStock"),
        ('<input type="submit" id="add-to-cart" value="Kaufen">', None, "InStock"),
        (BUY, "OutOfStock", "InStock"),
        (f"<p>Sold out</p>{BUY}", "OutOfStock", "OutOfStock"),
    ],
)  # fmt: skip
def test_availability(body, marked, state):
    assert offer(body, marked and {"offers": {"availability": marked}})[2] == state


@pytest.mark.parametrize(
    ("body", "markup", "sku"),
    [
        ("<p>Item no.: TP-204/b</p>", None, "TP-204/b"),
        ("<table><tr><th>Артикул</th><td>00412</td></tr></table>", None, "00412"),
        (OTHERS, {"sku": 5512}, "5512"),
        ("<p>Product code: 881</p>", {"sku": "internal-7"}, "881"),
        ("<p>£5</p><p>Use code: SAVE10</p><p>Model: K200</p>", None, "K200"),
        ('<p>£5</p><form data-id="904412"></form>', None, "904412"),
        ("<p>£5</p>", None, None),
        ('<script>p = {title: "Iron teapot", variants: [{sku: "IT-1"}]}</script>', None, "IT-1"),
    ],
)
def test_sku(body, markup, sku):
    found = product(body, markup, url="http://shop.test/teapot-904412")
    assert found.attributes.get("sku") == sku


def test_a_category_page_takes_nothing_from_the_products_that_it_lists():
    listed = [{"@type": "Product", "name": name, "sku": "1"} for name in ("Cup", "Jug", "Tray")]
    assert "sku" not in product(head=json_ld(json.dumps(listed))).attributes
