"""`kyas redo` says what it would withdraw, and asks."""

import pytest

from kyas.store import Store, runs
from tests.pipelines.rerun.test_withdrawals import SOUND, THIN, add_as_0_1_0, titles
from tests.support.library import Library, judge
from tests.support.models import ModelServer


@pytest.fixture
def library(kyas):
    with Store(kyas.home) as store:
        run = runs.Run(store, "pdbi", "test")
        library = Library(store, run.id)
        add_as_0_1_0(library, SOUND)
        run.end("finished")
        yield library


def test_it_withdraws_only_after_a_yes(kyas, library):
    add_as_0_1_0(library, THIN)
    listing = (
        "pdbi: 1 of 2 entries would be withdrawn\n"
        f"  {library.entries[1]['entry_id']}  Jolen: waits for a page that says more about it\n"
    )
    assert kyas("redo", "--dry-run", "--yes").out == listing
    refused = kyas.attempt("redo", KYAS_PUBLISH_ENABLED=0)
    assert (refused.status, refused.out) == (1, listing)
    library.work()
    assert titles(library) == ["Gambul", "Jolen"]

    assert kyas("redo", "--yes").out == listing
    assert titles(library) == ["Gambul"]


def test_it_does_not_ask_when_nothing_would_be_withdrawn(kyas, library):
    assert kyas("redo").out == ""
    assert titles(library) == ["Gambul"]


@pytest.mark.slow
def test_the_preview_calls_no_model_and_asks_first(kyas, library):
    with ModelServer(judge(scope=[{"verdict": "reject", "reason": "It is a brand."}])) as server:
        assert "Gambul" in kyas("redo", "--dry-run", **server.environment()).out
        refused = kyas.attempt("redo", **server.environment())
        assert (refused.status, server.requests) == (1, [])
        assert "the model may withdraw" in refused.out
        assert "Gambul: it is a brand" in kyas("redo", "--yes", **server.environment()).out
    assert titles(library) == []
