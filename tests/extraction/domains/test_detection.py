from textwrap import dedent

import pytest

from kyas.errors import InputError
from kyas.extraction.domains.detection import Detector
from kyas.extraction.domains.layers import Clue
from kyas.extraction.domains.tally import combine, tally
from kyas.extraction.domains.trained import TextModel
from kyas.items import Detection, Vote
from kyas.jobs import load_job
from kyas.jobs.domains import with_domains
from kyas.providers import ExhaustedError, build_pool
from tests.support.models import ModelServer, failure
from tests.support.shapes import job_with, json_ld, page_of
from tests.support.web import prose

JOB = load_job("site-search")
DETECTOR = Detector(JOB)
RULES_ONLY = JOB.model_copy(update={"detection": JOB.detection.model_copy(update={"model": None})})
PROSE = "<h1>The ferry</h1><p>The ferry runs again from Monday, and will take bicycles too.</p>"
STORY = PROSE + (
    "<p>It had been laid up since March, when a storm tore the ramp from its hinges. Islanders "
    "said this week that they were glad to see the old boat back, even at a higher fare.</p>"
)
ARTICLE = json_ld('{"@type": "BlogPosting"}') + '<meta property="og:type" content="article">'
SHEETS = '<link rel="stylesheet" href="/a.css">' * 30
EVENT = "/index.php?rest_route=/wp/v2/event/7"


def detect(body=PROSE, detector=DETECTOR, robots="", **page):
    document = page_of(body, **page).document
    document.robots_txt = robots
    return detector.detect(document)


@pytest.mark.parametrize(
    ("page", "vote"),
    [
        (
            {"head": '<link rel="alternate" href="/wp-json/wp/v2/posts/7">'},
            Vote("cms", "marketing", 0.9, "WordPress (/wp-json/), endpoint /wp/v2/posts/"),
        ),
        (
            {"head": f'{SHEETS}<link type="application/json" href="{EVENT}">{SHEETS}'},
            Vote("cms", "events", 0.9, "WordPress (rest_route=/), endpoint /wp/v2/event/"),
        ),
        (
            {"robots": "Disallow: /user-api-key", "url": "http://site.test/t/ferry"},
            Vote("cms", "social", 0.9, "Discourse (/user-api-key in robots.txt), /t/"),
        ),
        (
            {"head": '<meta name="generator" content="mkdocs-1.6">'},
            Vote("cms", "technical", 0.8, "MkDocs (its generator tag)"),
        ),
        ({"url": "http://site.test/de/events/ferry"}, Vote("url", "events", 0.75, "/events/")),
        (
            {"head": json_ld('{"@type": "Motorcycle"}')},
            Vote("json-ld", "product-catalog", 0.9, "Motorcycle, a kind of Product"),
        ),
        (
            {"head": '<meta name="twitter:card" content="player">'},
            Vote("opengraph", "social", 0.55, "twitter:card player"),
        ),
        (
            {"body": f'<div itemscope itemtype="https://schema.org/Course">{PROSE}</div>'},
            Vote("microdata", "education", 0.65, "Course"),
        ),
        (
            {"body": f'<div typeof="schema:Legislation">{PROSE}</div>'},
            Vote("rdfa", "legal", 0.65, "Legislation"),
        ),
        (
            {
                "head": json_ld(
                    '{"@type":"Article","author":"Ada Moss","datePublished":"2024-03-05"}'
                )
            },
            Vote("byline", "marketing", 0.6, "by Ada Moss, 2024-03-05"),
        ),
        (
            {"body": f'<nav class="breadcrumb"><a href="/x">Case Studies</a></nav>{PROSE}'},
            Vote("semantic", "customer-stories", 0.6, "breadcrumb 'case studies'"),
        ),
    ],
)
def test_each_layer_votes_with_a_reason(page, vote):
    assert vote in detect(**page).votes


def test_other_layers_decide_a_type_that_several_domains_share():
    head = json_ld('{"@type": "TechArticle"}')
    for folder, domain in (("docs", "technical"), ("help", "support")):
        found = detect(detector=Detector(RULES_ONLY), head=head, url=f"http://a.test/{folder}/x")
        assert (found.domain, found.schema_type) == (domain, "TechArticle")
        assert Vote("json-ld", domain, 0.5, "TechArticle") in found.votes


@pytest.mark.parametrize(
    ("confidences", "confidence", "colour"),
    [
        ([0.6], 0.6, "amber"),
        ([0.6, 0.4], 0.65, "yellow"),
        ([0.75, 0.6, 0.4], 0.85, "green"),
        ([0.9, 0.75, 0.6], 0.95, "green"),
    ],
)
def test_agreement_adds_to_the_surest_vote(confidences, confidence, colour):
    found = tally([Clue(f"layer {n}", "legal", c, "") for n, c in enumerate(confidences)], {})
    assert (found.confidence, found.colour, found.via) == (confidence, colour, "layer 0")


def test_a_rule_that_the_text_layer_doubts_is_not_green():
    clues = [Clue("json-ld", "events", 0.9, ""), Clue("text", "events", 0.6, "")]
    assert tally(clues, {"events": 0.6, None: 0.4}).colour == "yellow"


@pytest.mark.parametrize(
    ("domain", "title", "text"),
    [
        (
            "legal",
            "Conditions of sale",
            "By ordering you consent to these conditions. We shall have no liability for any "
            "indirect loss, except as the law requires, and may terminate your rights on breach.",
        ),
        (
            "events",
            "Autumn fair",
            "Join us on Saturday 4 October at 10 am in the town hall. Tickets are sold at the "
            "venue, and the talks will be followed by a reception.",
        ),
        (
            "support",
            "The app will not open",
            "Restart your device and try again. Check that you have the latest version, then sign "
            "in to your account. If you still see the error, contact support.",
        ),
    ],
)
def test_the_words_decide_where_there_is_no_markup(domain, title, text):
    assert detect(f"<h1>{title}</h1><p>{text}</p>").domain == domain


def test_the_text_layer_leaves_a_page_of_few_words_to_the_rules():
    assert [vote.layer for vote in detect(url="http://site.test/blog/ferry").votes] == ["url"]
    assert detect(STORY, url="http://site.test/blog/ferry").votes[-1].layer == "text"


@pytest.mark.parametrize("body", ["", "\0<", json_ld('{"@type": [1, {}], "itemListElement": 3}')])
def test_a_page_without_content_has_no_domain(body):
    assert detect(body) == Detection(None, 0.0, "none")


def with_recipes(tmp_path, pages):
    file = tmp_path / "recipes.yaml"
    file.write_text(f"pages: {{{pages}}}\nproperties: {{name: {{}}}}")
    return Detector(JOB.model_copy(update={"shapes": with_domains(JOB.shapes, [file])}))


@pytest.mark.parametrize(
    "pages", ["urls: /blog/", "schema_types: BlogPosting", "css: h1", "titles: ferry"]
)
def test_an_added_domain_wins_by_its_own_rules(tmp_path, pages):
    page = {"body": STORY, "head": ARTICLE, "url": "http://site.test/blog/ferry"}
    assert detect(**page).domain == "marketing"
    assert detect(detector=with_recipes(tmp_path, pages), **page).domain == "recipes"


def test_an_added_domain_does_not_win_by_a_sign_that_it_shares(tmp_path):
    detector = with_recipes(tmp_path, "urls: /recipes/, og_types: article")
    found = detect(STORY, detector, head=ARTICLE, url="http://site.test/blog/ferry")
    assert found.domain == "marketing"


def asking(server, **page):
    pool = build_pool(server.settings(), None)
    try:
        return detect(detector=Detector(RULES_ONLY, pool), **page)
    finally:
        pool.close()


@pytest.mark.slow
def test_the_model_is_asked_only_in_doubt():
    with ModelServer({"domain": "events", "sure": "likely", "reason": "a sailing"}) as server:
        assert asking(server, url="http://site.test/blog/ferry").domain == "marketing"
        assert not server.requests
        found = asking(server, body=PROSE * 200)
    assert found == Detection(
        "events", 0.65, "model", None, (Vote("model", "events", 0.65, "a sailing"),)
    )
    task, text = (message["content"] for message in server.requests[0]["messages"])
    assert "- legal: Terms" in task
    assert len(text) <= 4096


@pytest.mark.slow
def test_a_useless_reply_casts_no_vote_and_a_model_that_is_down_pauses():
    with ModelServer({"domain": "boats", "sure": "certain", "reason": ""}) as server:
        assert asking(server).votes == ()
    with ModelServer(failure(429, retry_after=600)) as server, pytest.raises(ExhaustedError):
        asking(server)


def test_a_group_is_surer_than_its_pages_unless_they_differ():
    docs = Detection("technical", 0.75, "url", None, (Vote("url", "technical", 0.75, "/docs/"),))
    assert combine([docs] * 3).colour == "green"
    mixed = combine([docs, Detection("legal", 0.95, "text"), docs])
    assert (mixed.domain, mixed.colour) == ("technical", "amber")
    assert mixed.votes == (Vote("url", "technical", 0.75, "/docs/ (2 of 3 pages)"),)
    assert combine([]).confidence == 0


def test_rules_that_would_never_be_read_are_refused():
    with pytest.raises(InputError, match="titles: only a job with `detection`"):
        job_with("pages: {titles: ferry}\nproperties: {name: {}}")


def test_an_empty_word_is_refused():
    with pytest.raises(InputError, match="an empty word"):
        job_with("pages: {og_types: ['']}\nproperties: {name: {}}")


def test_a_wrong_platform_or_model_is_named(tmp_path):
    text = """
        name: test
        detection: {model: job.yaml, platforms: {Ghost: {generators: ghost}}}
        shapes: {post: {content_domain: blog, pages: {platforms: {%s: }}, properties: {name: }}}
    """
    (tmp_path / "job.yaml").write_text(dedent(text) % "Gost")
    with pytest.raises(InputError, match=r"no such platform.*Ghost"):
        load_job(str(tmp_path))
    (tmp_path / "job.yaml").write_text(dedent(text) % "Ghost")
    with pytest.raises(InputError, match="not a detection model"):
        Detector(load_job(str(tmp_path)))


@pytest.mark.parametrize(
    "text",
    [
        " ".join(prose(seed) for seed in range(12)),
        "Nous avons le plaisir de vous annoncer la nouvelle version de notre service, avec une "
        "application mobile pour les clients de la région, et des conditions plus simples. " * 9,
    ],
)
def test_unfamiliar_words_alone_make_nothing_green(text):
    model = TextModel.load(JOB.detection.model)
    model.weights *= 50  # as sure as it can be
    found = detect(f"<h1>Item</h1><p>{text}</p>", Detector(JOB, text=model))
    assert ([vote.layer for vote in found.votes], found.colour) == (["text"], "yellow")
    assert "too few of the words" in found.votes[0].reason
    assert combine([found] * 8).colour == "yellow"


def test_an_indonesian_folder_names_a_domain():
    found = detect("<p>Cabut kabelnya dahulu.</p>", url="http://a.test/id/bantuan/ketel")
    assert found.domain == "support"
