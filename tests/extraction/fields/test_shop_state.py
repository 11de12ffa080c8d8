import html
import json

import pytest

from kyas.documents import Document
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.fields.shops.literals import objects_in, objects_in_table
from kyas.jobs import load_job
from tests.extraction.fields.test_shops import BUY, EXTRACTOR, offer, product
from tests.support.shapes import json_ld, page_of

URL = "http://shop.test/p/iron-teapot-904412"
CUP = {"name": "Iron teapot lid", "price": 2.5, "sku": "LID-1"}
OWN = {"name": "Iron teapot", "price": 31.5, "currency": "EUR", "sku": "IT-1", "inStock": False}
STATE = json.dumps({"related": [CUP], "product": OWN})
APOLLO = {
    "Product:1": CUP,
    "Product:2": OWN | {"price": {"__ref": "Money:7"}},
    "Money:7": {"amount": 31.5},
}
NUXT_TABLE = [
    ["Reactive", 1],
    {"name": 2, "price": 3, "currency": 5, "sku": 6, "inStock": 7},
    *("Iron teapot", ["Ref", 4], 31.5, "EUR", "IT-1", False),
]
OFFER = "price: 31.5, currency: 'EUR', sku: 'IT-1', inStock: !1"
LISTED = [CUP | {"product": {"id": n}} for n in "12"]
VARIANTS = [{"price": 900, "available": False}, {"price": 3150}]
CLASSIFIER = Classifier(load_job("site-search"))


def script(text, attributes=""):
    return f"<script {attributes}>{text}</script>"


@pytest.mark.parametrize(
    "body",
    [
        script(STATE, 'id="__NEXT_DATA__" type="application/json"'),
        script(f"self.__next_f.push([1,{json.dumps(f'5:[0,{STATE}]')}])"),
        script(f"window.state = JSON.parse({json.dumps(STATE)});"),
        script(json.dumps({"cached": STATE})),
        script(f"window.__APOLLO_STATE__ = {json.dumps(APOLLO)}"),
        script(json.dumps(NUXT_TABLE), 'id="__NUXT_DATA__" type="application/json"'),
        script(
            "window.__NUXT__=(function(a,b,c,d){return {data:[{name:b,price:c,currency:'EUR',"
            "sku:'IT-1',inStock:d,note:a}]}}(void 0,'Iron teapot',31.5,false));"
        ),
        script(f"s = s.replace(/'/g, ''); /* it's */ f({{slug: 'iron-teapot-904412', {OFFER}}})"),
        script(f"show({{id: 1, price: 2.5}}, {{productId: 904412, {OFFER}}})"),
        script(f"store = {{byId: {{'904411': {{price: 2.5}}, '904412': {{{OFFER}}}}}}}"),
        script(f"push({{ecommerce: {{detail: {{products: [{{name: 'TP', {OFFER},}}]}}}}}})"),
        script(
            "var id_product = 7\nvar productPrice = parseFloat('31.5')\ntags['currency'] = 'EUR';"
            "tags.sku = 'IT-1'; var inStock = false"
        )
        + '<input type="hidden" name="id_product" value="7">',
        f'<div data-page="{html.escape(STATE)}"></div>',
    ],
)  # fmt: skip
def test_the_products_own_object_gives_its_values_and_true_quotes(body):
    found = product(body, url=URL)
    assert found.attributes["offers"] == [
        {"price": 31.5, "priceCurrency": "EUR", "availability": "OutOfStock"}
    ]
    assert found.attributes["sku"] == "IT-1"
    for key in ("sku", "offers.price", "offers.priceCurrency", "offers.availability"):
        assert found.evidence[key].quote in html.unescape(body)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(CUP),
        json.dumps({"title": "Iron teapot", "value": 3, "related": [CUP]}),
        "p = {name: 'Iron teapot', price: base * 1.2, oldPrice: 40.5, shippingPrice: 4.5}",
        "p = {name: 'Iron teapot', price: '{{ price }}', sku: '{{ sku }}'}",
        "p = {name: 'Iron teapot', price: 3150}",
        json.dumps({"ecommerce": {"detail": {"products": [CUP, CUP]}}}),
        json.dumps({"title": "Iron teapot", "productVariants": LISTED}),
    ],
)  # fmt: skip
def test_other_products_and_doubtful_values_give_nothing(text):
    assert not product(script(text)).attributes.keys() & {"offers", "sku"}


@pytest.mark.parametrize(
    ("values", "more", "price"),
    [
        ({"variants": VARIANTS}, script("Shopify.shop = 1"), 31.5),
        ({"price": {"centAmount": 3150}}, "", 31.5),
        ({"prices": {"price": "3150", "currency_minor_unit": 2}}, "", 31.5),
        ({"price": 3150}, '<meta name="description" content="Now £31.50">', 31.5),
        ({"price": 3150, "currency": "JPY"}, "", 3150),
        ({"price": 75000, "currency": "IDR"}, "", 75000),
        ({"price": 3150, "related": [CUP]}, "", 3150),
        ({"price": 3150, "item_id": "7"}, "", 3150),
        ({"price": "12.500", "currency": "KWD"}, "", 12.5),
        ({"price": 40.5, "salePrice": 31.5}, "", 31.5),
    ],
)  # fmt: skip
def test_a_number_is_read_in_its_unit(values, more, price):
    assert offer(script(json.dumps({"title": "Iron teapot"} | values)) + more)[0] == price


def test_woocommerce_variations_give_the_first_that_is_in_stock():
    variations = [
        {"variation_id": 1, "display_price": 100, "is_in_stock": False, "sku": "IT-S"},
        {"variation_id": 2, "display_price": 120, "is_in_stock": True, "sku": "IT-L"},
    ]
    found = product(f'<form data-product_variations="{html.escape(json.dumps(variations))}">')
    assert (found.attributes["offers"][0]["price"], found.attributes["sku"]) == (120, "IT-L")


@pytest.mark.parametrize(
    "markup",
    [
        '{"@type": "Product", "name": "Iron teapot", "price": "31.50"}',
        '{"@type": "Product", "name": "Tea" "a": 1, "offers": {"@type": "Offer", "price": 31.5}}',
        "{'@type': 'Product', 'name': 'Iron teapot', 'Offers': {'Price': '31.50'}} // the end",
        '{"@type": "Offer", "price": 31.5, "itemOffered": {"name": "Iron teapot"}}',
        '{"@type": "ItemPage", "product": {"name": "Iron teapot", "hasVariant": [{"offers":'
        ' {"@type": "AggregateOffer", "lowPrice": 31.5, "highPrice": 50}}]}}',
        '{"@type": "Product", "name": "Iron teapot", "offers": {"priceSpecification": [{'
        '"price": 40, "priceType": "https://schema.org/ListPrice"}, {"price": 31.5}]}}',
    ],
)  # fmt: skip
def test_broken_and_nested_markup_gives_its_price(markup):
    assert offer(head=json_ld(markup))[0] == 31.5


@pytest.mark.parametrize(
    ("body", "marked", "price"),
    [
        ("<p>£31.50</p>" + script(STATE), "26.25", 31.5),
        ("<p>£31.50</p>" + script(json.dumps(OWN | {"price": 26.25})), "26.25", 26.25),
        ("<p>£31.50</p>", "3150", 31.5),
        ("<p>Rp 75.000</p>", 75.0, 75000),
    ],
)
def test_markup_gives_way_to_sources_that_agree(body, marked, price):
    assert offer(body, {"offers": {"price": marked}})[0] == price


def test_a_script_does_not_lift_a_list_price_over_the_price_by_the_name():
    body = '<p class="price">£20</p><p>Heavy.</p><p>Black.</p><p>£31.50</p>' + script(STATE)
    assert offer(body, head='<meta name="description" content="Only £31.50">')[0] == 20


def test_the_currency_is_that_of_the_chosen_price():
    marked = {"offers": {"price": "35", "priceCurrency": "USD"}}
    assert offer("<p>€31.50</p>" + script(STATE), marked)[:2] == (31.5, "EUR")


@pytest.mark.parametrize(
    ("body", "price"),
    [
        ("<p>Rated 4 out of 5 Rp6.500</p>", 6500),
        ('<p class="price"><b>99,00 €</b><br>mit Steuer</p>', 99),
        ("<p>Fine.</p>" * 200 + "<h2>Iron teapot</h2><p>£12</p>", 12),
    ],
)
def test_shown_prices(body, price):
    assert offer(body)[0] == price


def test_a_sold_out_product_keeps_its_record_and_takes_no_substitutes_price():
    body = "<p>Sold out</p><p>SKU: POT</p>" + "<p>Fine.</p>" * 40 + f'<p class="price">£9</p>{BUY}'
    found = product(body).attributes
    assert (found["name"], found["sku"], found["offers"][0]["price"]) == (
        "Iron teapot",
        "POT",
        None,
    )


@pytest.mark.parametrize(
    ("repeated", "own", "price", "sku"),
    [
        ("<p>Gift box from £5</p><p>Cat. no. 2024-1</p>", "<p>£31</p><p>SKU: IT-1</p>", 31, "IT-1"),
        ('<p class="minicart-price">£20</p>', "", None, None),
        ("<p>£5</p>", "<p>It is heavy.</p><p>£31</p>", 31, None),
        ('<p class="price">Price: £5</p><p>SKU</p>', "<p>IT-1</p>", 5, "IT-1"),
    ],
)
def test_the_sites_template_gives_only_a_price_that_all_products_share(
    monkeypatch, repeated, own, price, sku
):
    def is_template(self, line):
        return f">{line.text}<" in repeated + BUY

    monkeypatch.setattr(Document, "is_template", is_template)
    found = product(repeated + own + BUY).attributes
    [first] = found["offers"]
    assert (first["price"], found.get("sku"), first["availability"]) == (price, sku, "InStock")


LINKS = "".join(
    f'<p><a href="/p/{n}">Another fine thing for tea, number {n}</a></p>' for n in range(9)
)


@pytest.mark.parametrize(
    ("body", "shape"),
    [
        (f'<p>£31</p><button class="add-to-cart">Buy</button>{LINKS}', "product-catalog"),
        (LINKS + script(STATE), "product-catalog"),
        (LINKS + script(json.dumps(CUP)), None),
    ],
)
def test_a_product_among_many_links_is_no_index(body, shape):
    page = page_of(f"<main><h1>Iron teapot</h1>{body}</main>", url="http://shop.test/products/a")
    CLASSIFIER.classify(page)
    assert page.shape == shape


def test_a_tagged_product_without_a_price_is_no_index_and_keeps_its_id():
    head = '<title>Iron teapot</title><meta property="og:type" content="product">'
    page = page_of(LINKS + script('load("904412")'), head=head, url=URL)
    CLASSIFIER.classify(page)
    [found] = EXTRACTOR.extract(page).candidates
    assert (found.attributes["name"], found.attributes["sku"]) == ("Iron teapot", "904412")


def test_an_empty_application_with_a_products_state_is_a_product():
    page = page_of(f'<div id="app"></div>{script(STATE)}', head="<title>Iron teapot</title>")
    CLASSIFIER.classify(page)
    assert page.shape == "product-catalog"


@pytest.mark.parametrize(
    "piece", ["{", '{"a":', "[(", '"\\', "/*", "=/", "}]", "a=", "`", '{"a":"{\\"']
)
def test_a_broken_script_costs_nothing_that_came_before(piece):
    assert {"price": "1.5"} in objects_in("p = {price: 1.5};" + piece * 60_000)


def test_circular_references_end():
    assert objects_in_table('[{"offers": 0, "price": 9}]')[0]["price"] is None
    cache = {"P": {"name": "Iron teapot", "offers": {"__ref": "P"}, "price": {"__ref": "P"}}}
    assert "offers" not in product(script(json.dumps(cache))).attributes
