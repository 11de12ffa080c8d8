"""The harness against a real server. The model is too small for its judgement to be tested."""

import json
from pathlib import Path

import pytest

from kyas.matching.agents import conversation
from kyas.store import Store, runs
from tests.support.library import DEFINED, Library, page


def example(number, place):
    call = {"name": "locate", "arguments": json.dumps({"name": place})}
    return [
        {"role": "user", "content": f"Locate {place}."},
        {"role": "assistant", "tool_calls": [{"id": number, "type": "function", "function": call}]},
        {"role": "tool", "tool_call_id": number, "content": place},
    ]


class Prompted:
    """The pool, with examples after the first question. Without, the model talks until cut off."""

    def __init__(self, pool):
        self.offers, self._chat = pool.offers, pool.chat
        self._hint = [*example("1", "Bali"), *example("2", "Riau"), example("3", "Aceh")[0]]

    def chat(self, capability, messages, **options):
        hint, self._hint = self._hint, []
        return self._chat(capability, [*messages, *hint], **options)


@pytest.fixture
def llama_settings(llama_settings):
    """Room for a tool call, and little for rambling."""
    file = Path(llama_settings.providers)
    file.write_text(file.read_text().replace("150, timeout: 300", "40, timeout: 900"))
    return llama_settings


def test_a_decision_with_a_tool_call_ends_in_a_traced_verdict(pool, tmp_path):
    candidate = page("a", DEFINED)
    with Store(tmp_path / "home") as store:
        run = runs.Run(store, "pdbi", "test")
        library = Library(store, run.id, Prompted(pool))
        library.add(candidate)
        run.end("finished")
        decision, turns = library.decision(candidate), library.trace(candidate)["scope"]["turns"]
        assert bool(library.entries) == (decision.outcome == "net-new")
    assert decision.decided_by == "smollm2"
    assert (turns[0]["tool"], turns[0]["result"]) == ("locate", {"provinces": ["Aceh"]})
    assert "reply" in turns[-1] or sum("fault" in t for t in turns) == conversation.ATTEMPTS
