"""Drafting by a model, against a scripted server."""

import json
from contextlib import closing

import pytest

from kyas.items import Stage
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.publish import PublishEntryStep
from kyas.providers import build_pool
from kyas.publishing.curation.correction import Curator
from kyas.store import backlog
from tests.support.library import CLOWN, DEFINED, DRUMS, MASKS, Library, page
from tests.support.models import ModelServer, failure

FIRST = page("a", DEFINED, MASKS)
OPENING = "Tari Lengkir ialah tarian pergaulan petani lereng gunung."


@pytest.fixture
def database_url():
    """Drafting does not differ by database."""


@pytest.fixture
def library(store, run_id):
    """Rules judge, and the model of its `server` writes."""
    with ModelServer() as server, closing(build_pool(server.settings(), store)) as pool:
        made = Library(store, run_id)
        context = Context(made.job, store, run_id, pool=pool, count=made.runner.context.count)
        made.runner.steps[Stage.PUBLISH], made.server = PublishEntryStep(context), server
        yield made


def author(*sentences, denied="\0"):
    """Each sentence is its text, then the numbers of its quotes."""

    def respond(request):
        shown = json.loads(request["messages"][1]["content"])
        if "sentences" in shown:
            return {key: denied not in each["text"] for key, each in shown["sentences"].items()}
        said = [{"text": text, "quotes": [f"Q{n}" for n in ids]} for text, *ids in sentences]
        return {"sentences": said}

    return respond


def test_only_sentences_that_their_quotes_support_are_kept(library):
    both = "Penarinya bertopeng kayu merah & diiringi kendang."
    unsound = [
        ("Penarinya berjumlah sembilan.", 2),
        ("Topengnya dibuat pada 1920.", 2),
        ("Topengnya berasal dari Blora.", 2),
        ("Topengnya <b>kayu</b>.", 2),
        ("Topengnya kayu. Warnanya cerah.", 2),
        ("Tanpa sumber.",),
        ("Sumbernya tiada.", 9),
    ]
    repeated = "Para penari bertopeng kayu merah, dengan iringan kendang."
    said = (OPENING, 1), (both, 2, 3), *unsound, (repeated, 2, 3), ("Seruling itu keramat.", 3)
    library.server.script[:] = [author(*said, denied="keramat")]
    library.put(FIRST, page("b", DRUMS))
    library.work()
    assert library.text.startswith(
        f"<h3>Deskripsi</h3>\n<p>{OPENING}<sup>[1]</sup></p>\n<h3>Bentuk dan ciri</h3>\n"
        f"<p>{both.replace('&', '&amp;')}<sup>[1][2]</sup></p>\n<h3>Sumber</h3>"
    )
    assert "ditulis oleh model bahasa scripted" in library.text
    assert (library.entry["written_by"], library.entry["made_by"]) == ("scripted", "rules")
    for request in library.server.requests:
        instructions = request["messages"][0]["content"]
        assert ("Indonesian" in instructions, "Lengkir" in instructions) == (True, False)


def test_an_entry_keeps_its_definition_when_the_models_is_dropped(library):
    library.server.script[:] = [author(("Ia tarian petani.", 1), ("Topengnya merah.", 2))]
    library.add(FIRST)
    assert f"<p>{DEFINED}<sup>[1]</sup></p>" in library.text
    assert "Topengnya merah." in library.text


def test_a_model_that_is_down_pauses_the_stage(library):
    library.server.script[:] = [failure(402)]
    library.add(FIRST)
    with library.store.read() as db:
        [waiting] = backlog.waiting(db, "pdbi")
    assert (waiting.stage, waiting.reason[:7], library.entries) == (Stage.PUBLISH, "paused:", [])


def test_after_a_useless_draft_the_entry_says_that_it_has_extracts(library, caplog):
    library.server.script[:] = ["no JSON"]
    library.add(FIRST)
    assert (library.entry["written_by"], MASKS in library.text) == ("rules", True)
    assert "keeps its extracts" in caplog.text


def test_a_correction_made_while_the_model_writes_holds(library):
    """It could not be stored at all if the call held a transaction."""
    own = "Badut selalu menutup pertunjukan."
    write = author((OPENING, 1), (MASKS, 1))

    def interrupted(request):
        curator = Curator(library.store, library.job)
        curator.correct(FIRST.candidate_id, fact="topeng")
        curator.correct(FIRST.candidate_id, fact="pelawak", to=own)
        return write(request)

    library.server.script[:] = [interrupted, write]
    library.add(page("a", DEFINED, MASKS, CLOWN))
    assert [part in library.text for part in (OPENING, own, "topeng")] == [True, True, False]
    assert "topeng" not in json.dumps(library.server.requests[-2:])
