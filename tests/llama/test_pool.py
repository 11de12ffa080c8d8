"""The protocol against a real server. The model is too small for its judgement to be tested."""

from contextlib import closing

import pytest

from kyas.providers import BadReplyError, ExhaustedError, Tool, build_pool


def only(name, schema):
    return {"type": "object", "properties": {name: schema}, "required": [name]}


CITY = only("city", {"type": "string", "maxLength": 20})
LOOK_UP = Tool("look_up", "Look up the weather in a city.", CITY)
WEATHER = only("weather", {"enum": ["rain", "sun"]})
EXAMPLE = {"name": "look_up", "arguments": '{"city": "Rome"}'}
QUESTION = [  # without an example, the model talks until it is cut off
    {"role": "user", "content": "Look up Rome."},
    {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": EXAMPLE}]},
    {"role": "tool", "tool_call_id": "1", "content": "sun"},
    {"role": "assistant", "tool_calls": [{"id": "2", "type": "function", "function": EXAMPLE}]},
    {"role": "tool", "tool_call_id": "2", "content": "sun"},
    {"role": "user", "content": "Look up Paris."},
]


def ask(pool, text="The Louvre is a museum in Paris.", schema=CITY):
    return pool.ask("cheap", instructions="Name the city.", text=text, schema=schema, charge_to="c")


def test_the_schema_is_forced_and_the_reply_cached(pool):
    answer, again = ask(pool), ask(pool)
    assert answer.data == again.data == {"city": "Paris"}
    assert (answer.cached, again.cached) == (False, True)
    assert answer.tokens > 20


def test_a_tool_is_called_and_its_result_taken(pool):
    first = pool.chat("strong", QUESTION, schema=WEATHER, tools=[LOOK_UP], charge_to="c")
    assert {call.name for call in first.tool_calls} == {"look_up"}
    messages = [*QUESTION, first.message, *(call.result("rain") for call in first.tool_calls)]
    last = pool.chat("strong", messages, schema=WEATHER, charge_to="c")
    assert last.data["weather"] in {"rain", "sun"}


def test_a_reply_that_is_cut_off_is_bad(pool):
    endless = only("numbers", {"type": "array", "items": {"enum": [1, 2]}, "minItems": 200})
    with pytest.raises(BadReplyError, match="cut off"):
        ask(pool, schema=endless)


def test_too_long_a_text_costs_only_itself(pool):
    with pytest.raises(BadReplyError, match="context"):
        ask(pool, "word " * 6000)
    assert ask(pool).data


def test_a_wrong_key_pauses(llama_settings, monkeypatch):
    monkeypatch.setenv("LLAMA_KEY", "not-the-right-key")
    pool = build_pool(llama_settings, None)
    with closing(pool), pytest.raises(ExhaustedError, match="wrong or missing key"):
        ask(pool)
