import json
from itertools import count

import pytest

from kyas.matching import deferrals
from kyas.matching.agents import conversation
from kyas.pipelines.rerun.redo import redo
from kyas.store import backlog
from tests.support.library import (
    DEFINED,
    DRUMS,
    GAMBUL_DEFINED,
    MASKS,
    REDEFINED,
    Library,
    agreeable,
    asked,
    judge,
    page,
)
from tests.support.models import completion, failure, tool_call

LENGKIR = page("a", DEFINED, MASKS)


def tools_of(request):
    return {tool["function"]["name"] for tool in request.get("tools", [])} - {"final_answer"}


def test_each_agent_has_its_own_tools_and_the_entry_names_the_model(judged):
    library = judged(judge())
    assert library.add(LENGKIR) == ["net-new"]
    assert {asked(request)[0]: tools_of(request) for request in library.server.requests} == {
        "scope": {"describe_category", "locate"},
        "novelty": {"search_subjects", "read_entry"},
        "validation": {"read_source", "weigh_sources", "find_contradictions"},
    }
    assert library.decision(LENGKIR).decided_by == library.entry["made_by"] == "scripted"
    assert "oleh model bahasa scripted" in library.text


def test_tool_calls_are_answered_and_traced(judged):
    library = judged(
        judge(scope=[tool_call("locate", name="banyumas"), {"quotes": ["Jawa Tengah"]}])
    )
    library.add(page("a", DEFINED, province=None))
    result = {"provinces": ["Jawa Tengah"]}
    assert json.loads(library.server.requests[1]["messages"][-1]["content"]) == result
    call, reply = library.trace(LENGKIR)["scope"]["turns"]
    assert (call["result"], reply["reply"]["verdict"]) == (result, "pass")


BAD_REPLIES = {
    "garbage": "Tentu saja!",
    "refusal": completion(refusal="No."),
    "cut off": completion('{"verd', finish_reason="length"),
    "outside the schema": {"confidence": 7},
    "invented quote": {"quotes": ["Tari Lengkir diakui UNESCO"]},
    "no quote": {"quotes": [" "]},
    "another agent's tool": tool_call("read_entry", subject="S1"),
}


@pytest.mark.slow
@pytest.mark.parametrize("bad", BAD_REPLIES.values(), ids=BAD_REPLIES)
def test_a_bad_reply_is_a_retry_and_then_a_deferral(judged, bad):
    library = judged(judge(scope=[bad] * (conversation.ATTEMPTS + 1)))
    assert library.add(LENGKIR) == ["defer"]
    assert library.decision(LENGKIR).deferral == deferrals.NO_ANSWER
    assert (len(library.server.requests), library.entries) == (conversation.ATTEMPTS, [])
    redo(library.runner, only_deferred=True)
    library.work()
    assert [*map(list, library.trace(LENGKIR)["scope"]["turns"])] == [
        ["fault"],
        ["reply", "cached"],
    ]
    assert library.decision(LENGKIR).outcome == "net-new"


def test_a_model_that_only_calls_tools_is_made_to_answer(judged):
    numbers = count()

    def restless(request):
        wants_more = asked(request)[0] == "scope" and "tools" in request
        return tool_call("locate", name=str(next(numbers))) if wants_more else agreeable(request)

    library = judged(restless)
    assert library.add(LENGKIR) == ["net-new"]
    assert next(numbers) == conversation.TOOL_TURNS
    assert library.server.requests[conversation.TOOL_TURNS]["response_format"]["json_schema"][
        "strict"
    ]


@pytest.mark.parametrize("verdict", ["pass", "reject"])
def test_an_answer_below_the_floor_is_deferred(judged, verdict):
    library = judged(judge(scope=[{"verdict": verdict, "confidence": 0.6}]))
    library.add(LENGKIR)
    assert library.decision(LENGKIR).deferral == deferrals.MODEL_UNSURE


def test_a_model_that_is_down_pauses_the_stage(judged, store):
    library = judged(failure(402))
    assert library.add(LENGKIR) == [None]
    with store.read() as db:
        [waiting] = backlog.waiting(db, "pdbi")
    assert waiting.stage == "decide"
    assert waiting.reason.startswith(backlog.PAUSED)
    mended = judged(judge())
    mended.runner.retry()
    mended.work()
    assert mended.decision(LENGKIR).decided_by == "scripted"


def test_a_verdict_is_made_again_if_the_library_changed_during_the_call(judged, store, run_id):
    """The rival could not commit if the model's caller held a transaction."""
    rival = Library(store, run_id)

    def meanwhile(_):
        candidate = page("b", REDEFINED, DRUMS)
        rival.put(candidate)
        for stage in rival.runner.steps:
            [candidate] = rival.runner.run(stage, candidate)
        return {}

    library = judged(judge(validation=[meanwhile]))
    assert library.add(LENGKIR) == ["enrich"]
    assert library.entry["made_by"] == "rules, scripted"


def test_rule_made_and_deferred_work_is_redone_once(judged, store, run_id):
    unsure = page("c", GAMBUL_DEFINED, name="Gambul", extraction_confidence=0.3)
    pages = LENGKIR, page("b", DRUMS), unsure
    assert Library(store, run_id).add(*pages) == ["net-new", "enrich", "defer"]
    library = judged(judge())
    assert redo(library.runner) == 3
    library.work()
    assert [library.decision(c).outcome for c in pages] == ["net-new", "enrich", "net-new"]
    assert [entry["made_by"] for entry in library.entries] == ["scripted"] * 2
    assert redo(library.runner) == 0
