from html import escape

import pytest

from kyas.jobs import regexes
from kyas.jobs.selectors import Selectors
from tests.support.shapes import extract, job_with, json_ld, only

PRICE = """
properties:
  price:
    type: money
    aliases: [offers, cost]
    css: .amount
    regexes: 'sells for (€\\d+)'
"""
THING = '{"@type": "Product", "offers": {"price": "1.250", "priceCurrency": "EUR"}}'
MARKUP = json_ld(THING)
PROSE = ("pattern", "It sells for €4 here.")
SOURCES = ['<span class="amount">€2</span>', "<p>Cost: €3</p>", "<p>Old. It sells for €4 here.</p>"]


@pytest.mark.parametrize(
    ("body", "amount", "layer", "quote"),
    [
        ([MARKUP, *SOURCES], 1.25, "structured", "1.250 EUR"),
        (SOURCES, 2, "selector", "€2"),
        (['<b class="amount">€19<sup>99</sup></b>'], 19.99, "selector", "€1999"),
        (SOURCES[1:], 3, "labelled", "Cost: €3"),
        (["<p>Cost €3</p>", SOURCES[2]], 3, "labelled", "Cost €3"),
        (["<p>Cost 3 shops their licence in the spring of that year</p>", SOURCES[2]], 4, *PROSE),
        ([MARKUP.replace(THING, escape(THING))], 1.25, "structured", "1.250 EUR"),
        ([f"<meta name='application/ld+json' content='{THING}'>"], 1.25, "structured", "1.250 EUR"),
        (SOURCES[2:], 4, *PROSE),
    ],
)
def test_the_cheapest_layer_that_has_a_value_gives_it(body, amount, layer, quote):
    candidate = only(job_with(PRICE), "".join(body), lang="de")
    assert candidate.attributes == {"price": {"amount": amount, "currency": "EUR"}}
    assert (candidate.evidence["price"].layer, candidate.evidence["price"].quote) == (layer, quote)


def test_a_sites_selector_overrules_every_layer():
    site = {"price": Selectors(css="b::attr(title)")}
    candidate = only(job_with(PRICE), MARKUP + '<b title="€9">Now</b>', selectors=site)
    assert candidate.attributes["price"]["amount"] == 9


def test_a_layer_can_be_turned_off():
    candidate = only(job_with(PRICE + "    layers: labelled"), "".join([MARKUP, *SOURCES]))
    assert candidate.attributes["price"]["amount"] == 3


def test_a_value_that_fails_its_type_is_reported_and_the_next_layer_is_tried():
    candidate = only(job_with(PRICE), '<p class="amount">ask us</p><p>Cost: €3</p>')
    assert candidate.attributes["price"]["amount"] == 3
    assert candidate.problems == ["price (selector): 'ask us' is not a number"]


def test_prose_that_gives_two_numbers_gives_none():
    extraction = extract(job_with(PRICE), "<p>One sells for €4. Another sells for €5.</p>")
    assert not extraction.candidates
    assert "the page gives both" in extraction.problems[1]


def test_broken_json_ld_and_the_sites_own_markup_are_ignored():
    head = json_ld('{"@type": "Product", "name": "a"b"}') + json_ld(
        '{"@graph": [{"@type": "WebSite", "name": "Shop"},'
        '{"@type": "Product", "name": "Tea &amp;amp; <b>cake</b>", "brand": {"name": "Ost"}}]}'
    )
    candidate = only(job_with("properties: {name: {}, brand: {}}"), "<p>x</p>", head=head)
    assert candidate.attributes == {"name": "Tea & cake", "brand": "Ost"}


def test_sections_of_structured_steps_become_subheadings():
    head = json_ld(
        '{"@type": "HowTo", "step": [{"@type": "HowToSection", "name": "Frame", "itemListElement":'
        '[{"@type": "HowToStep", "name": "Saw", "text": "1. Saw the legs."}, "Glue them."]}]}'
    )
    candidate = only(job_with("properties: {step: {type: list}}"), "<p>x</p>", head=head)
    assert candidate.attributes["step"] == ["Frame:", "Saw the legs.", "Glue them."]


@pytest.mark.parametrize(
    "body",
    [
        "<p><b>Colour:</b> teal</p>",
        "<p>Weight: 4 kg | Colour: teal</p>",
        "<dl><dt>Colour</dt><dd>teal</dd></dl>",
        "<table><tr><td>Colour</td><td>:</td><td>teal</td></tr></table>",
        "<table><tr><th>Weight</th><td>4</td><th>Colour</th><td>teal</td></tr></table>",
        "<table><tr><th>Weight</th><th>Colour</th></tr><tr><td>4</td><td>teal</td></tr></table>",
        "<h3>Colour</h3><p>teal</p>",
        "<footer>Colour: grey</footer><main><p>COLOUR : teal</p></main>",
    ],
)
def test_values_are_read_beside_their_labels(body):
    candidate = only(job_with("properties: {colour: {}, weight: {}}"), body)
    assert candidate.attributes["colour"] == "teal"


def test_a_label_with_no_value_does_not_take_the_next_line():
    body = "<p>Colour:</p><p>Maker: Ost</p><p>Weight: 4</p>"
    assert only(job_with("properties: {colour: {}, weight: {}}"), body).attributes == {
        "weight": "4"
    }


def test_selectors_take_lists_and_attributes():
    job = job_with("""
        properties:
          sizes: {type: list, of: number, css: ul}
          photo: {type: url, css: img}
          made: {type: date, css: time}
          count: {type: number, xpath: count(//li)}
    """)
    body = (
        '<ul><li>38</li><li>40</li><li>XL</li></ul><img src="/a.png"><time datetime="2020-01-02">'
    )
    candidate = only(job, body, lang="de")
    assert candidate.attributes == {
        "sizes": [38, 40],
        "photo": "http://site.test/a.png",
        "made": "2020-01-02",
        "count": 3,
    }
    assert candidate.problems == ["sizes (selector): 'XL' is not a number"]


@pytest.mark.parametrize(
    "rule", ["regexes: '^(a|aa)+$'", """xpath: '//p[re:test(., "^(a|aa)+$")]'"""]
)
def test_a_regex_that_would_hang_costs_only_its_value(monkeypatch, rule):
    monkeypatch.setattr(regexes, "TIMEOUT", 0.02)
    job = job_with(f"properties:\n  code: {{{rule}}}\n  colour:")
    candidate = only(job, f"<p>{'a' * 80}b</p><p>Colour: teal</p>")
    assert candidate.attributes == {"colour": "teal"}
    assert "was stopped" in candidate.problems[0]


def test_a_selector_that_fails_on_a_page_costs_only_its_value():
    job = job_with("properties: {code: {xpath: '//p[count(1)]'}, colour: {}}")
    candidate = only(job, "<p>Colour: teal</p>")
    assert candidate.attributes == {"colour": "teal"}
    assert "failed" in candidate.problems[0]
