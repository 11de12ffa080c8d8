"""explain, review, train and redo."""

import pytest

from kyas.store import Store, runs
from tests.support.library import DEFINED, DRUMS, MASKS, RITUAL, Library, judge, page
from tests.support.models import ModelServer

FIRST, SECOND = page("a", DEFINED, MASKS), page("b", DRUMS)
RITE = (
    "Jolen {} adalah \x1b[2J upacara bersih desa yang digelar warga lereng gunung setiap tahun "
    "dengan mengarak tandu berisi hasil bumi ke mata air, lalu berdoa dan makan bersama di sana."
)
RITES = [page(f"r{n}", RITE.format(n), name=f"Jolen {n}", category=RITUAL) for n in range(4)]


@pytest.fixture
def library(kyas):
    with Store(kyas.home) as store:
        run = runs.Run(store, "pdbi", "test")
        library = Library(store, run.id)
        library.add(FIRST, SECOND, *RITES)
        run.end("finished")
        yield library


def test_explain_prints_the_trace_whatever_the_id(kyas, library):
    decision = library.decision(SECOND)
    told = kyas("explain", library.entry["entry_id"]).out
    for words in (DRUMS, "enrich; confidence", "same name, same province", "cross-validation: "):
        assert words in told
    for reference in (decision.decision_id, SECOND.source_url):
        [found] = kyas("explain", "--jsonl", reference).rows
        assert [a["candidate"]["candidate_id"] for a in found["accounts"]] == [SECOND.candidate_id]
    assert "\x1b" not in kyas("explain", RITES[0].candidate_id).out


@pytest.mark.slow
def test_deferred_candidates_are_asked_about_and_then_audited(kyas, library):
    asked = kyas("review", "--deferred", typed="maybe\nr\nright\nr\nr\n")
    assert "'maybe' is not a label" in asked.err
    assert "\x1b" not in asked.out
    assert len(library.entries) == 5
    first, *rest = kyas("review", "--list").rows
    assert first["reason"] == "sensitive"
    assert "was withdrawn" in kyas("review", first["id"], "wrong").out
    assert "error rate 100.0% (95% interval 20.7% to 100.0%" in kyas("review", typed="q\n").out
    [report] = kyas("review", "--rate", "--jsonl").rows
    assert report["unlabelled"] == len(rest)
    assert kyas("train").out.count("unchanged") == 2


def test_wrong_labels_are_refused(kyas, library):
    entry_id = library.entry["entry_id"]
    assert "no entry, candidate or decision" in kyas.refusal("explain", "nothing")
    assert "did you mean 'right'" in kyas.refusal("review", entry_id, "rihgt")
    assert "no entry of this id has" in kyas.refusal("review", entry_id, "wrong", "--source", 3)
    assert "needs another subject" in kyas.refusal("review", entry_id, "same", "--as", entry_id)
    assert len(library.entry["citations"]) == 2


@pytest.mark.slow
def test_redo_has_a_model_decide_again(kyas, library):
    with ModelServer(judge()) as server:
        done = kyas("redo", "--yes", **server.environment())
    assert "6 to be decided again by a model" in done.err
    assert library.entry["made_by"] == "scripted"
    assert "answer by scripted" in kyas("explain", FIRST.source_url).out
