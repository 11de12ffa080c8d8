import pytest

from kyas.extraction.enrichment import enrich, links_to_follow, own_site
from kyas.jobs import load_job
from tests.support.shapes import json_ld, only, page_of

JOB = load_job("directory")
SHAPE = JOB.shapes["company"]
CONTACT = "https://www.halden.test/contact"
FOOTER = """<footer>410 Mill Race Road, Round Rock, TX 78664<br>
<a href="tel:+15125550142">Call</a> <a href="mailto:sales@halden.test">Write</a></footer>"""


def listed(more="", site="http://halden.test/"):
    body = f"<h1>Halden Pumps, Inc.</h1><p>Website: {site}</p><p>Employees: 12</p>{more}"
    return only(JOB, body, url="http://tradebook.test/company/halden")


def site_page(body=FOOTER, title="Contact | Halden Pumps", url=CONTACT, head=""):
    return page_of(body, head=f"<title>{title}</title>{head}", url=url).document


def test_only_missing_values_are_filled_and_each_names_its_page():
    candidate = listed()
    enriched = enrich(SHAPE, candidate, site_page("<p>Employees: 99</p>" + FOOTER))
    assert enriched.attributes == candidate.attributes | {
        "street": "410 Mill Race Road",
        "city": "Round Rock",
        "region": "TX",
        "postal_code": "78664",
        "phone": "+15125550142",
        "email": "sales@halden.test",
    }
    evidence = enriched.evidence["phone"]
    assert (evidence.layer, evidence.source_url) == ("labelled", CONTACT)
    assert enriched.evidence["size"] == candidate.evidence["size"]
    assert "phone" not in candidate.attributes


@pytest.mark.parametrize(
    "page",
    [
        {"url": "https://other.test/contact"},
        {"title": "Vale Roofing"},
        {"title": "halden-pumps.test is for sale", "body": "<p>Halden Pumps, anyone?</p>" + FOOTER},
    ],
    ids=["another host", "another company", "parked"],
)
def test_a_page_that_is_not_shown_to_be_the_companys_adds_nothing(page):
    candidate = listed()
    assert enrich(SHAPE, candidate, site_page(**page)) is candidate


@pytest.mark.parametrize(
    ("known", "page"),
    [
        ("<p>Phone: 512-555-0142</p>", {}),
        ("", {"body": FOOTER + "<p>© 2024 Halden Pumps Inc. All rights reserved.</p>"}),
        ("", {"head": json_ld('{"@type": "Organization", "name": "Halden Pumps", "url": "/"}')}),
    ],
    ids=["telephone", "copyright", "markup"],
)
def test_other_proofs_that_the_page_is_the_companys(known, page):
    enriched = enrich(SHAPE, listed(known), site_page(title="Welcome", **page))
    assert enriched.attributes["city"] == "Round Rock"


def test_no_part_of_another_branchs_address_is_taken():
    enriched = enrich(SHAPE, listed("<p>City: Waco</p>"), site_page())
    assert enriched.attributes.keys() == {"name", "site", "size", "city", "phone", "email"}


def test_the_web_designers_address_is_not_taken():
    page = site_page(
        '<p>Hello.</p><footer>Site by <a href="mailto:hi@pixel.test">Pixel</a></footer>'
    )
    assert "email" not in enrich(SHAPE, listed(), page).attributes


def test_only_the_sites_contact_and_about_pages_are_followed():
    links = {
        "/halden/about-us": "Who we are",
        "/halden/about-us/history": "About",
        "/halden/reach.php": "Contact",
        "/halden/all-about-our-new-pump": "Read it",
        "/vale/contact": "Contact",
        "https://social.test/halden/about": "About",
    }
    body = "".join(f'<a href="{href}">{text}</a>' for href, text in links.items())
    home = "http://pages.test/halden/"
    candidate = listed(site=home)
    assert own_site(SHAPE, candidate) == home
    assert links_to_follow(SHAPE, candidate, site_page(body, url=home)) == [
        f"{home}reach.php",
        f"{home}about-us",
    ]
