import pytest

from kyas.extraction.domains.classifier import Classifier
from kyas.jobs import load_job
from tests.support.shapes import job_with, json_ld, page_of

SITE_SEARCH = load_job("site-search")
PROSE = "<h1>The ferry</h1><p>The ferry runs again from Monday, and will take bicycles too.</p>"
LINKS = "<h1>Notes</h1><ul>" + "".join(f'<li><a href="/{n}">Note {n}</a></li>' for n in range(5))
TEASERS = "<main>" + "".join(
    f'<article><h2><a href="/{n}">Note {n}</a></h2>{PROSE[18:]}</article>' for n in range(4)
)


def classified(job, body, **options):
    page = page_of(body, **options)
    Classifier(job).classify(page)
    return page


@pytest.mark.parametrize(
    "page",
    [
        {"url": "http://site.test/blog/ferry"},
        {"url": "http://site.test/2021/03/ferry.html"},
        {"head": '<meta property="og:type" content="Article">'},
        {"head": json_ld('{"@type": "BlogPosting", "headline": "The ferry"}')},
        {"body": f"<article>{PROSE}</article>"},
    ],
)
def test_an_article_is_recognised_by_its_url_or_its_markup(page):
    found = classified(SITE_SEARCH, **{"body": PROSE} | page)
    assert (found.kind, found.shape, found.content_domain) == ("item", "marketing", "marketing")
    assert found.detection_confidence == found.detection.confidence > 0


def test_a_page_that_fits_no_rule_has_no_shape():
    found = classified(job_with("pages: {urls: /blog/}\nproperties: {name: {}}"), PROSE)
    assert (found.kind, found.shape, found.detection_confidence) == ("item", None, None)


@pytest.mark.parametrize("body", [LINKS, TEASERS])
def test_an_index_has_no_shape(body):
    found = classified(SITE_SEARCH, body, url="http://site.test/blog/page/2")
    assert (found.kind, found.shape) == ("listing", None)


def test_an_index_has_the_shape_whose_repeated_elements_it_holds():
    job = job_with("each: {css: article}\nname_from: name\nproperties: {name: {}}")
    assert classified(job, TEASERS).shape == "thing"
    assert classified(job, LINKS).shape is None
    assert classified(job, PROSE).shape == "thing"


@pytest.mark.parametrize("kind", ["Book", "DiscussionForumPosting"])
def test_a_page_of_links_about_the_thing_in_its_markup_is_an_item(kind):
    head = json_ld(f'{{"@type": "{kind}", "name": "Notes"}}')
    assert classified(SITE_SEARCH, LINKS, head=head).kind == "item"


@pytest.mark.parametrize("rule", ["css: 'p:contains(ferry)'", "xpath: 'count(//p) = 1'"])
def test_selectors_recognise_a_page(rule):
    job = job_with(f"pages: {{{rule}}}\nproperties: {{name: {{}}}}")
    assert classified(job, PROSE).shape == "thing"
    assert classified(job, "<p>No boat.</p><p>None.</p>").shape is None
