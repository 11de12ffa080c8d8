import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest

from kyas.documents import Document
from kyas.extraction.extractor import Extractor
from kyas.items import Page
from kyas.jobs import load_job
from tests.support.shapes import extract, job_with, json_ld, only, page_of

CARDS = job_with("""
    each: {css: .card}
    name_from: name
    properties:
      name: {required: true, document: title}
      price: {type: number, xpath: //i}
""")


def cards(*pairs):
    items = (f'<div class="card"><h2>{name}</h2><i>{price}</i></div>' for name, price in pairs)
    return "<h1>Our teas</h1>" + "".join(items)


def ids(*pairs):
    return [candidate.candidate_id for candidate in extract(CARDS, cards(*pairs)).candidates]


def test_each_repeated_element_is_a_record_and_the_list_is_not():
    found = extract(CARDS, cards(("Assam", 4), ("Sencha", 6))).candidates
    assert [(c.entity_name, c.attributes["price"]) for c in found] == [("Assam", 4), ("Sencha", 6)]


def test_an_id_holds_when_the_list_grows_and_the_price_changes():
    assert ids(("Assam", 4)) == ids(("Oolong", 9), ("Assam", 5))[1:]


def test_records_of_one_name_differ_and_exact_repeats_are_dropped():
    assert len(set(found := ids(("Assam", 4), ("Assam", 5), ("Assam", 4)))) == len(found) == 2


def test_a_card_is_joined_to_the_thing_of_its_name():
    head = json_ld('[{"@type": "Product", "name": "Sencha", "price": 7}]')
    found = extract(CARDS, cards(("Assam", 4), ("Sencha", "?")), head=head).candidates
    assert [candidate.attributes["price"] for candidate in found] == [4, 7]


def test_a_missing_required_property_gives_a_reason_and_no_candidate():
    job = job_with("properties: {colour: {}, price: {type: number, required: true}}")
    extraction = extract(job, "<p>Colour: teal</p><p>Price: ask</p>")
    assert not extraction.candidates
    assert extraction.problems == [
        "no thing: required but not found: price",
        "price (labelled): 'ask' is not a number",
    ]


def test_a_candidate_says_where_it_came_from():
    job = job_with(
        """
        name_from: headline
        properties:
          headline: {document: title}
          articleBody: {document: text}
          author: {type: entity, entity: person}
          datePublished: {type: date}
        """
    )
    page = page_of(
        "<article><h1>The new bridge</h1><p>It opened on Monday, two years late.</p>"
        '<img src="/bridge.jpg" alt="The bridge"></article>',
        head=json_ld(
            '{"@type": "NewsArticle", "author": "Ann Oak", "datePublished": "2021-03-09"}'
        ),
    )
    page.shape, page.provenance.crawl_path = "thing", ["http://site.test/"]
    [candidate] = Extractor(job).extract(page).candidates
    assert candidate.attributes == {
        "headline": "The new bridge",
        "articleBody": "It opened on Monday, two years late.",
        "author": "Ann Oak",
        "datePublished": "2021-03-09",
    }
    assert candidate.evidence.keys() == candidate.attributes.keys()
    assert candidate.entity_name == candidate.source.title == "The new bridge"
    assert candidate.provenance == page.provenance
    assert candidate.extraction_version == job.shapes["thing"].fingerprint
    assert candidate.content_hash == page.document.content_hash
    assert [image.source_url for image in candidate.images] == ["http://site.test/bridge.jpg"]
    assert json.loads(json.dumps(asdict(candidate)))["source_language"] == "en"


def test_threads_share_an_extractor():
    extractor = Extractor(CARDS)

    def price(n):
        page = page_of(cards(("Assam", n)))
        page.shape = "thing"
        return extractor.extract(page).candidates[0].attributes["price"]

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(price, range(40))) == list(range(40))


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\x00\xff\xfe",
        b"%PDF-1.4",
        b"<div class=listing>" * 3000,
        b"<table><tr><th>Company</th></tr><tr><td></td></tr></table>",
        json_ld('{"@type": "Store", "name": [[]], "address": [[{"postalCode": {}}], 3]}').encode(),
        json_ld('{"@type": "Store", "name": {"a": 1}, "url": "http://[", "size": 1e999}').encode(),
    ],
    ids=range(7),
)
def test_a_page_of_rubbish_gives_no_record(body):
    url = "http://site.test/company/x"
    page = Page(url=url, document=Document(url, body), shape="company")
    assert not Extractor(load_job("directory")).extract(page).candidates


def test_a_subject_gets_the_attributes_of_its_category_only():
    candidate = only(
        load_job("pdbi"),
        "<article><h1>Tari Lenso, Tarian Tradisional Maluku</h1>"
        "<p>Tari Lenso adalah tarian tradisional dari Maluku. Tarian ini biasanya dibawakan oleh "
        "enam penari perempuan dengan sapu tangan.</p><p>Bahan: sutra, katun</p></article>",
        lang="id",
    )
    assert candidate.entity_name == "Tari Lenso"
    assert candidate.category_id == candidate.element_id == 14
    assert candidate.attributes == {"dancers": "Enam penari perempuan"}
    assert candidate.facts
