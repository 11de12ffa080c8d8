import json

import pytest

from kyas.extraction.domains.records import object_id, record_of
from kyas.extraction.domains.tally import MODEL
from kyas.extraction.extractor import Extractor
from kyas.items import Detection
from kyas.jobs import load_job
from tests.support.shapes import json_ld, only, page_of
from tests.support.sites import ROOT, crawl_site
from tests.support.web import article, index, prose

JOB = load_job("site-search")
EXTRACTOR = Extractor(JOB)
URL = "https://site.test:8443/docs/2.10/django-ferry"
VIEWS = [{"interactionType": "http://schema.org/WatchAction", "userInteractionCount": 70}]
QUOTE = "We now load the ferry in half of the time that it took before"


def record(domain, body="", thing=None, title="The ferry", via="text"):
    head = json_ld(json.dumps(thing)) if thing else ""
    html = f"<article><h1>{title}</h1><p>{prose(domain)}</p>{body}</article>"
    page = page_of(html, head=head, url=URL, lang="en-GB")
    page.shape, page.crawled_at = domain, 1700000000.5
    page.detection = Detection(domain, 0.9, via, "BlogPosting")
    [candidate] = EXTRACTOR.extract(page).candidates
    assert candidate.evidence.keys() >= candidate.attributes.keys()
    return record_of(candidate, JOB.shapes[domain])


def test_a_record_has_the_base_fields_and_null_for_what_the_page_lacks():
    assert record("marketing") == dict.fromkeys(JOB.shapes["marketing"].properties) | {
        "objectID": object_id(URL),
        "url": URL,
        "content_domain": "marketing",
        "headline": "The ferry",
        "articleBody": prose("marketing"),
        "schema_org_type": "BlogPosting",
        "detected_via": "heuristic",
        "detection_confidence": 0.9,
        "language_code": "en",
        "source_url_root": "https://site.test:8443",
        "crawled_at": 1700000000,
        "is_chunk": False,
        "status": "indexed",
    }


@pytest.mark.parametrize(
    ("domain", "page", "expected"),
    [
        (
            "marketing",
            {"thing": {"@type": "Article", "keywords": "a, b", "datePublished": "2021-03-09"}},
            {"keywords": ["a", "b"], "year": 2021},
        ),
        (
            "support",
            {"body": "<p>Severity: Major</p><p>Applies to: Ferry 2, Barge</p>"},
            {"severity": "high", "productAffected": ["Ferry 2", "Barge"]},
        ),
        (
            "education",
            {"thing": {"@type": "VideoObject", "duration": "PT20M", "transcript": "Ahoy."}},
            {"learningResourceType": "video", "duration": "15-60 minutes", "transcript": "Ahoy."},
        ),
        (
            "technical",
            {"body": '<pre><code class="language-py">GET /v1/boats</code></pre>'},
            {
                "programmingLanguage": ["Python"],
                "apiEndpoint": ["GET /v1/boats"],
                "version": "2.10",
                "framework": "Django",
            },
        ),
        (
            "customer-stories",
            {
                "title": "How Oak Lines cut its waits",
                "body": f"<p>Industry: Travel</p><p>“{QUOTE},” she says. Costs fell by 12.5%.</p>",
            },
            {
                "about": {"name": "Oak Lines", "url": None},
                "industry": "Travel",
                "quotes": [QUOTE],
                "metrics": ["Costs fell by 12.5%"],
            },
        ),
        (
            "events",
            {"thing": {"@type": "MusicEvent"}, "body": "<p>When: 3rd May 2027</p>"},
            {"startDate": "2027-05-03", "year": 2027},
        ),
        (
            "events",
            {"thing": {"@type": "MusicEvent", "organizer": {"name": "Oak Lines"}}},
            {"eventType": "concert", "organizer": "Oak Lines"},
        ),
        (
            "legal",
            {
                "title": "Terms of Use",
                "body": "<p>Effective May 1, 2024. All is governed by the laws of New Zealand.</p>",
            },
            {
                "documentType": "terms of service",
                "jurisdiction": "New Zealand",
                "datePublished": "2024-05-01",
            },
        ),
        (
            "social",
            {"thing": {"@type": "VideoObject", "name": "Ferry", "interactionStatistic": VIEWS}},
            {"viewCount": 70, "commentCount": None, "platform": "site.test", "sentiment": None},
        ),
    ],
)
def test_each_domain_fills_its_own_fields(domain, page, expected):
    found = record(domain, **page)
    assert {name: found[name] for name in expected} == expected


def test_the_model_layer_is_called_llm():
    assert record("legal", via=MODEL)["detected_via"] == "llm"


def test_code_keeps_its_indentation():
    assert "if a:\n    b()" in record("technical", "<pre>if a:\n    b()</pre>")["articleBody"]


@pytest.mark.slow
def test_an_unchanged_record_keeps_its_crawl_time(kyas, web):
    stored = []
    for stamp in (1, 2):
        head = json_ld(f'{{"@type": "BlogPosting", "identifier": {stamp}}}')
        web[f"{ROOT}/"], web[f"{ROOT}/blog/a"] = index("/blog/a"), article("Ferry", head=head)
        assert "1 record " in crawl_site(kyas).err
        stored += kyas.export("records")
    assert stored[0] == stored[1]


@pytest.mark.slow
def test_pages_without_a_record_are_listed_until_they_are_mended(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    job = kyas.write(
        "job.yaml",
        "name: notes\nshapes:\n  note:\n    content_domain: note\n    pages: {urls: /notes/}\n"
        "    properties: {text: {required: true, min_length: 200, document: text}}\n",
    )
    web[f"{ROOT}/"] = index("/notes/short", "/notes/long", "/other")
    web[f"{ROOT}/notes/short"] = "<h1>Short</h1><p>Soon.</p>"
    web[f"{ROOT}/notes/long"], web[f"{ROOT}/other"] = article("Long"), article("Other")
    summary = crawl_site(kyas, "-a", f"job={job}").err
    assert "1 record, 1 invalid, 1 without a domain" in summary
    assert {(r["url"], r["field"], r["reason"]) for r in kyas.export("rejects")} == {
        (f"{ROOT}/notes/short", "text", "'Soon.' has 5 characters, fewer than 200"),
        (f"{ROOT}/other", None, "no domain fits"),
    }
    assert "1 invalid note.text, 1 no domain" in kyas("status").out

    web[f"{ROOT}/notes/short"] = article("Short")
    web[f"{ROOT}/other"] = article("Other", head='<meta name="robots" content="noindex">')
    crawl_site(kyas, "-a", f"job={job}")
    assert kyas.export("rejects") == []


def test_every_domain_is_searched_by_its_title_and_its_main_text():
    for name, shape in load_job("site-search").shapes.items():
        searched = {shape.properties[p].document for p in shape.search.searchable if "." not in p}
        assert shape.name_from in shape.search.searchable, name
        assert "text" in searched, name


@pytest.mark.parametrize(
    ("markup", "via"),
    [
        ('typeof="schema:Course"', "rdfa"),
        ('itemscope itemtype="https://schema.org/Course"', "microdata"),
    ],
)
def test_a_record_names_the_syntax_that_gave_its_type(markup, via):
    candidate = only(JOB, f"<div {markup}><h1>Knots</h1><p>Tie a bend.</p></div>")
    assert record_of(candidate, JOB.shapes[candidate.shape])["detected_via"] == via


@pytest.mark.parametrize(
    ("declared", "text", "expected"),
    [
        ("", "Tarian ini berasal dari Aceh dan ditarikan oleh para pemuda di desa. " * 2, "id"),
        ("", prose(1), "en"),
        ("", "", None),
        ("de-AT", "", "de"),
        ("de-AT", prose(1), "en"),
    ],
)
def test_a_page_has_the_language_of_its_text_or_else_the_declared_one(declared, text, expected):
    page = page_of(f"<article><h1>Privacy policy</h1><p>{text}</p></article>", lang=declared)
    page.shape = "education"
    [candidate] = EXTRACTOR.extract(page).candidates
    assert record_of(candidate, JOB.shapes["education"])["language_code"] == expected


def test_a_post_that_says_only_when_it_changed_has_no_day_of_publication():
    found = record("marketing", "<p>Last updated: 9 June 2022</p>")
    assert (found["datePublished"], found["dateModified"]) == (None, "2022-06-09")
