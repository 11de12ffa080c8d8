import json
from contextlib import closing, contextmanager

import pytest

from kyas.extraction.translation import needs_translation, translate
from kyas.items import Candidate, Evidence, Fact
from kyas.jobs.shapes import Shape
from kyas.providers import BadReplyError, build_pool
from tests.support.models import ModelServer

URL = "http://a.test/"
DANCE = "The dance is shown at weddings."
TARIAN = "Tarian ini dipentaskan di pernikahan."


def fact(claim, language="en"):
    return Fact(claim=claim, quote=f"{claim} Really.", source_url=URL, source_lang=language)


def candidate(*facts, language="en", **attributes):
    return Candidate(
        candidate_id="c1",
        shape="subject",
        source_url=URL,
        content_hash="h",
        source_language=language,
        facts=list(facts),
        attributes=attributes,
        evidence={name: Evidence(layer="labelled", quote=name) for name in attributes},
    )


@contextmanager
def translator(dictionary):
    """A model that translates by look-up, and marks what it lacks."""

    def reply(body):
        texts = json.loads(body["messages"][1]["content"])
        return {key: dictionary.get(text, f"ID {text}") for key, text in texts.items()}

    with ModelServer(reply) as server, closing(build_pool(server.settings(), None)) as pool:
        yield pool, server.requests


def test_claims_and_text_are_translated_in_one_call():
    codes = {"dancers": 7, "site": URL, "since": "2001-05-02", "time": "PT1H", "country": "NL"}
    own = fact("Tarian ini berasal dari Aceh.", "id")
    before = candidate(fact(DANCE), own, material="silk", steps=["Boil 2 eggs", "3"], **codes)
    with translator({DANCE: TARIAN, "silk": "sutra"}) as (pool, requests):
        after = translate(before, "id", pool)
        assert translate(after, "id", pool) == after
    assert after.facts == [
        Fact(claim=TARIAN, quote=f"{DANCE} Really.", source_url=URL, source_lang="en"),
        own,
    ]
    assert after.attributes == {"material": "sutra", "steps": ["ID Boil 2 eggs", "3"], **codes}
    assert (after.language, after.source_language, after.evidence) == ("id", "en", before.evidence)
    assert (needs_translation(before, "id"), needs_translation(after, "id")) == (True, False)
    [request] = requests
    instructions = request["messages"][0]["content"]
    assert "into Indonesian" in instructions
    assert DANCE not in instructions


@pytest.mark.parametrize("language", ["id", "id-ID", None])
def test_no_call_is_made_for_the_jobs_language_or_an_unknown_one(language):
    before = candidate(fact(TARIAN, language), language=language, material="sutra")
    with translator({}) as (pool, requests):
        assert translate(before, "id", pool).facts == before.facts
    assert not requests


@pytest.mark.parametrize(
    ("claim", "translation", "kept"),
    [
        ("It weighs 1,250.5 kg.", "Beratnya 1.250,5 kg.", True),
        ("In 1990 250 people came.", "Ada 250 orang pada 1990.", True),
        ("It has ٧ strings.", "Dawainya 7.", True),
        ("It weighs 1.5 kg.", "Beratnya 15 kg.", False),
        ("It dates from 1820.", "Asalnya dari masa lalu.", False),
        ("It is very old.", "Asalnya dari 1820.", False),
        ("It is very old.", " ", False),
        ("It is very old.", "It is very old.", False),
        ("It is very old.", "Sangat tua, lihat https://shop.test/beli.", False),
        ("It is very old.", "Tentu! " * 30, False),
    ],
)
def test_a_fact_that_changed_is_dropped(claim, translation, kept):
    with translator({claim: translation}) as (pool, _):
        after = translate(candidate(fact(DANCE), fact(claim)), "id", pool)
    assert [each.claim for each in after.facts[1:]] == ([translation] if kept else [])
    assert after.problems == ([] if kept else [f"{claim!r}: dropped, as mistranslated"])


def test_a_list_with_a_mistranslated_item_is_dropped_whole():
    with translator({"Boil 2 eggs": "Rebus 3 telur"}) as (pool, _):
        after = translate(candidate(fact(DANCE), steps=["Boil 2 eggs", "Serve"]), "id", pool)
    assert (after.attributes, after.evidence) == ({}, {})
    assert after.problems == ["steps: dropped, as mistranslated"]


def test_a_wholly_mistranslated_reply_is_retried():
    with translator({DANCE: ""}) as (pool, requests):
        for _ in range(2):
            with pytest.raises(BadReplyError):
                translate(candidate(fact(DANCE)), "id", pool)
    assert len(requests) == 2


def test_a_shape_keeps_names_and_looked_up_values():
    properties = {
        "name": {},
        "maker": {"type": "entity", "entity": "person"},
        "size": {"lookup": {"small": "tiny"}},
        "use": {},
    }
    values = {"name": "Red Mask", "maker": "Ann Baker", "size": "small", "use": "dance"}
    with translator({}) as (pool, _):
        shape = Shape(name_from="name", properties=properties)
        after = translate(candidate(**values), "id", pool, shape)
    assert after.attributes == values | {"use": "ID dance"}


def test_a_very_long_candidate_takes_several_calls():
    facts = [fact(f"Verse {number} is {'very ' * 60}long.") for number in range(40)]
    with translator({}) as (pool, requests):
        after = translate(candidate(*facts), "id", pool)
    assert [each.claim for each in after.facts] == [f"ID {each.claim}" for each in facts]
    assert len(requests) == 2
