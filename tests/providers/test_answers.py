import pytest
from pydantic import BaseModel

from kyas.providers import BadReplyError, Tool
from kyas.providers.answers import strict
from tests.support.models import ask, completion, failure, tool_call

GOOD = {"name": "Soto"}
QUERY = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}
SEARCH = Tool("search", "Search the library.", QUERY)
MESSAGES = [{"role": "user", "content": "Is it new?"}]


def test_the_schema_is_forced(serve, make_pool):
    server = serve(GOOD)
    assert ask(make_pool(server)).data == GOOD
    forced = server.requests[0]["response_format"]["json_schema"]
    assert forced["strict"] is True
    assert forced["schema"]["additionalProperties"] is False


def test_nested_schemas_become_strict():
    class Part(BaseModel):
        default: int = 1

    class Whole(BaseModel):
        parts: list[Part] | None = None

    schema = strict(Whole.model_json_schema())
    assert schema["required"] == ["parts"]
    assert "default" not in schema["properties"]["parts"]
    assert schema["$defs"]["Part"]["required"] == ["default"]
    assert schema["$defs"]["Part"]["additionalProperties"] is False


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Sure! It is Soto.", "not a JSON object"),
        ('["Soto"]', "not a JSON object"),
        ('{"name": "Soto", "sure": NaN}', "not a JSON object"),
        ("[" * 5000, "not a JSON object"),
        (completion(None), "is empty"),
        ({"name": 3}, r"schema at \$.name"),
        ({}, "'name' is a required property"),
        (completion(refusal="I cannot help."), "refused: I cannot help"),
        (completion(GOOD, finish_reason="content_filter"), "refused"),
        (completion(GOOD, finish_reason="length"), "cut off"),
        (tool_call("search", query="x"), "a tool that it lacks"),
        (completion(tool_calls=["search"]), "not a tool call"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_reply_is_raised_and_not_cached(serve, make_pool, reply, reason):
    pool = make_pool(serve(reply, GOOD))
    with pytest.raises(BadReplyError, match=reason):
        ask(pool)
    assert ask(pool).data == GOOD


def test_a_code_fence_is_taken_off(serve, make_pool):
    assert ask(make_pool(serve('```json\n{"name": "Soto"}\n```'))).data == GOOD


def test_characters_that_cannot_be_stored_are_replaced(serve, make_pool, store):
    pool = make_pool(serve({"name": "a\0b\ud800"}), store=store)
    assert [ask(pool, "\udc80").data["name"] for _ in range(2)] == ["a\ufffdb\ufffd"] * 2


@pytest.mark.parametrize("ending", [tool_call("final_answer", query="done"), {"query": "done"}])
def test_a_conversation_with_a_tool(serve, make_pool, ending):
    server = serve(tool_call("search", query="soto"), ending)
    pool = make_pool(server)
    first = pool.chat("strong", MESSAGES, schema=QUERY, tools=[SEARCH], charge_to="c")
    [call] = first.tool_calls
    assert (first.data, call.name, call.arguments) == ({}, "search", {"query": "soto"})
    messages = [*MESSAGES, first.message, call.result("nothing")]
    last = pool.chat("strong", messages, schema=QUERY, tools=[SEARCH], charge_to="c")
    assert (last.data, last.tool_calls) == ({"query": "done"}, [])
    _, asked, answered = server.requests[1]["messages"]
    assert asked["tool_calls"][0]["id"] == answered["tool_call_id"]
    assert "response_format" not in server.requests[0]


def test_an_answer_beside_a_tool_call_is_ignored(serve, make_pool):
    calls = [
        {"id": name, "function": {"name": name, "arguments": '{"query": "x"}'}}
        for name in ("final_answer", "search")
    ]
    pool = make_pool(serve(completion(tool_calls=calls)))
    answer = pool.chat("strong", MESSAGES, schema=QUERY, tools=[SEARCH], charge_to="c")
    assert (answer.data, answer.message["tool_calls"]) == ({}, calls[1:])


@pytest.mark.parametrize(
    ("reply", "reason"),
    [(tool_call("search", query=1), "call of search breaks"), (GOOD, "called no tool")],
)
def test_without_a_schema_a_tool_must_be_called_rightly(serve, make_pool, reply, reason):
    server = serve(reply)
    with pytest.raises(BadReplyError, match=reason):
        make_pool(server).chat("strong", MESSAGES, tools=[SEARCH], charge_to="c")
    assert server.requests[0]["tool_choice"] == "required"


def test_options_are_adapted_to_a_reasoning_model(serve, make_pool):
    server = serve(
        failure(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        failure(400, "'temperature' does not support 0 with this model."),
        GOOD,
    )
    pool = make_pool(server)
    assert ask(pool, "a").data == ask(pool, "b").data == GOOD
    assert len(server.requests) == 4
    assert server.requests[-1]["max_completion_tokens"] == 4096
    assert not server.requests[-1].keys() & {"max_tokens", "temperature"}
