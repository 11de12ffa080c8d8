"""Forces a model's reply into a schema, and checks that it kept to it."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kyas.providers.base import BadReplyError, Json, ProviderReply

ANSWER_TOOL = "final_answer"

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Json  # the JSON schema of its arguments


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: Json

    def result(self, content: str) -> Json:
        return {"role": "tool", "tool_call_id": self.id, "content": content}


@dataclass(frozen=True)
class Answer:
    data: Json  # empty when the model called tools instead
    cost: float  # 0 from the cache, and from a provider without prices
    provider: str
    model: str
    cached: bool = False
    tokens: int = 0
    tool_calls: Sequence[ToolCall] = ()
    message: Json = field(default_factory=dict, repr=False)  # to go on with the conversation


def chat_request(messages: Sequence[Json], schema: Json | None, tools: Sequence[Tool]) -> Json:
    if schema is None and not tools:
        raise ValueError("a chat needs a schema, tools or both")
    request: Json = {"messages": _storable(list(messages))}
    if tools:
        offered = [_function(tool) for tool in _offered(schema, tools)]
        return request | {"tools": offered, "tool_choice": "required"}
    forced = {"name": "answer", "strict": True, "schema": strict(schema)}
    return request | {"response_format": {"type": "json_schema", "json_schema": forced}}


def strict(schema: Any) -> Any:
    """Adapt a schema to strict mode: objects closed, all properties required, no defaults."""
    if not isinstance(schema, dict):
        return schema
    result = {key: value for key, value in schema.items() if key != "default"}
    for key in result.keys() & {"properties", "$defs"}:
        result[key] = {name: strict(part) for name, part in result[key].items()}
    for key in result.keys() & {"anyOf", "oneOf", "allOf", "prefixItems"}:
        result[key] = [strict(part) for part in result[key]]
    if "items" in result:
        result["items"] = strict(result["items"])
    if "properties" in result:
        result |= {"required": list(result["properties"]), "additionalProperties": False}
    return result


def read_answer(reply: ProviderReply, schema: Json | None, tools: Sequence[Tool]) -> Answer:
    message = reply.data["message"]
    ending = reply.data["finish_reason"]
    if message.get("refusal") or ending == "content_filter":
        raise BadReplyError(f"the model refused: {_short(message.get('refusal') or ending)}")
    if ending == "length":
        raise BadReplyError("the reply was cut off at its limit of tokens")
    raw_calls = message.get("tool_calls")
    raw_calls = raw_calls if isinstance(raw_calls, list) else []
    calls = [_tool_call(call, _offered(schema, tools)) for call in raw_calls]
    wanted = [call for call in calls if call.name != ANSWER_TOOL]
    if wanted:  # an answer beside them is premature
        data = {}
        kept = [raw for raw, call in zip(raw_calls, calls, strict=True) if call in wanted]
        turn: Json = {"content": None, "tool_calls": kept}
    elif schema is None:
        raise BadReplyError("the model called no tool")
    else:
        data = calls[0].arguments if calls else _parse(message.get("content"), schema, "the reply")
        turn = {"content": json.dumps(data, ensure_ascii=False)}
    return Answer(
        data=data,
        cost=reply.usage.cost or 0.0,
        provider=reply.provider,
        model=reply.data["model"],
        cached=reply.cached,
        tokens=reply.usage.tokens,
        tool_calls=wanted,
        message={"role": "assistant", **turn},
    )


def _offered(schema: Json | None, tools: Sequence[Tool]) -> Sequence[Tool]:
    """Add the answer to the tools, since a forced format can rule out all calls."""
    if schema is None or not tools:
        return tools
    return [*tools, Tool(ANSWER_TOOL, "Give your answer, once you need no other tool.", schema)]


def _function(tool: Tool) -> Json:
    function = {"name": tool.name, "description": tool.description, "strict": True}
    return {"type": "function", "function": function | {"parameters": strict(tool.parameters)}}


def _tool_call(call: Any, tools: Sequence[Tool]) -> ToolCall:
    match call:
        case {"id": str(call_id), "function": {"name": name, "arguments": arguments}}:
            tool = next((tool for tool in tools if tool.name == name), None)
            if tool is None:
                raise BadReplyError(f"the model called a tool that it lacks: {_short(name)}")
            arguments = _parse(arguments, tool.parameters, f"the call of {name}")
            return ToolCall(_storable(call_id), name, arguments)
    raise BadReplyError(f"not a tool call: {_short(call)}")


def _parse(text: Any, schema: Json, what: str) -> Json:
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match

    if not isinstance(text, str) or not text.strip():
        raise BadReplyError(f"{what} is empty")
    fenced = _FENCED.fullmatch(text.strip())
    source = fenced[1] if fenced else text
    try:
        data = _storable(json.loads(source, parse_constant=_finite, parse_float=_finite))
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise BadReplyError(f"{what} is not a JSON object: {_short(text)}")
    if error := best_match(Draft202012Validator(schema).iter_errors(data)):
        place = _short(error.json_path)
        raise BadReplyError(f"{what} breaks its schema at {place}: {_short(error.message)}")
    return data


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return number


def _storable(value: Any) -> Any:
    """Replace what UTF-8 or PostgreSQL cannot hold."""
    if isinstance(value, dict):
        return {_storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return _UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value


def _short(value: object) -> str:
    return str(_storable(" ".join(str(value).split())[:160]))
