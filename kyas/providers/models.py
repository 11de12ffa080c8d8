"""A language model behind an OpenAI-compatible API."""

from __future__ import annotations

import json
import logging
import os
import re
import time
from collections.abc import Collection, Mapping
from threading import Lock
from typing import TYPE_CHECKING, Any

from kyas.providers.base import Json, ProviderError, ProviderReply, RejectedError, Usage
from kyas.providers.http import UNAUTHORISED, FaultKind, classify
from kyas.providers.keys import Key
from kyas.providers.settings import ModelConfig
from kyas.utils.http import retry_after

if TYPE_CHECKING:
    from openai import OpenAI

BYTES_PER_TOKEN = 3  # on the safe side for prose
CONNECT_SECONDS = 10.0
MAX_REPLY_BYTES = 8 * 2**20

# Providers report these under several statuses, 400 and 429 among them.
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance", re.IGNORECASE)
_WRONG_KEY = re.compile(
    r"(invalid|incorrect)[ _]api[ _]key|api[ _]key[ _](not valid|invalid)", re.IGNORECASE
)
_FLAGGED = re.compile(r"moderation|flagged", re.IGNORECASE)


class LanguageModel:
    def __init__(self, name: str, config: ModelConfig) -> None:
        self.name = name
        self.config = config
        self.identity = f"{config.url} {config.model}"
        self.capabilities: Collection[str] = config.capabilities
        self.timeout = config.timeout
        self._key = Key(config.key_variable or "")
        self._options: Json = {"max_tokens": config.max_tokens, "temperature": 0}
        self._client: OpenAI | None = None
        self._lock = Lock()

    def estimate(self, request: Json) -> Usage:
        return self._usage(_tokens(request), self.config.max_tokens)

    def send(self, request: Json) -> ProviderReply:
        options = self._options
        outcome = self._post(request | options)
        while isinstance(outcome, RejectedError):
            adapted = _adapted(options, str(outcome))
            if adapted == options:
                break
            self._options = options = adapted
            outcome = self._post(request | options)
        if isinstance(outcome, Exception):
            raise outcome
        return self._reply(request, outcome)

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _post(self, body: Json) -> str | ProviderError | RejectedError:
        """Return the reply or an error. A raised one would chain the client's, with the key."""
        import httpx2
        import openai

        create = self._connect().chat.completions.with_streaming_response.create
        deadline = time.monotonic() + self.timeout
        late = ProviderError(f"no reply in {self.timeout:g} s", billed=True)
        content = bytearray()
        try:
            with create(model=self.config.model, extra_headers=self._headers(), **body) as response:
                for chunk in response.iter_bytes():  # keep-alive bytes defeat a read time-out
                    content += chunk
                    if time.monotonic() > deadline:
                        return late
                    if len(content) > MAX_REPLY_BYTES:
                        return ProviderError("the reply does not end", billed=True)
        except openai.APIStatusError as error:
            return _error(error.status_code, error.response.headers, self._message(error.body))
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ if isinstance(error, openai.APIError) else error
            if isinstance(cause, httpx2.ReadTimeout):
                return late
            return ProviderError(f"out of reach ({self._message(str(cause or error))})")
        return self._key.hide_in_reply(content.decode(errors="replace"))

    def _connect(self) -> OpenAI:
        import openai

        with self._lock:
            if self._client is None:
                for name in ("openai", "httpx2", "httpcore2"):  # they log what the server echoes
                    logging.getLogger(name).setLevel(logging.WARNING)
                self._client = openai.OpenAI(
                    base_url=self.config.url,
                    api_key="unused",  # without one, the client takes OPENAI_API_KEY
                    max_retries=0,
                    timeout=openai.Timeout(self.timeout, connect=CONNECT_SECONDS),
                    http_client=openai.DefaultHttpxClient(follow_redirects=False),
                )
            return self._client

    def _headers(self) -> Json:
        """Send our key or none, and nothing from OPENAI_* variables."""
        from openai import omit

        custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        names = ["OpenAI-Organization", "OpenAI-Project"]
        names += [header.split(":")[0].strip() for header in custom]
        unwanted = {name: omit for name in names if name.lower() != "authorization"}
        return unwanted | {"Authorization": f"Bearer {self._key.reveal()}" if self._key else omit}

    def _reply(self, request: Json, text: str) -> ProviderReply:
        try:
            body = json.loads(text)
        except (ValueError, RecursionError):
            body = text
        match body:
            case {"choices": [{"message": dict(message)} as choice, *_]}:
                ending = choice.get("finish_reason")
                data = {"model": self.config.model, "message": message, "finish_reason": ending}
            case {"error": {"code": int(status)} as error}:  # a gateway that had already sent 200
                raise _error(status, {}, self._message(error))
            case _:
                raise ProviderError(f"not a chat completion ({self._message(body)})")
        match body.get("usage"):
            case {"prompt_tokens": int(sent), "completion_tokens": int(received)} if (
                0 < sent < 10**8 and 0 <= received < 10**8
            ):
                usage = self._usage(sent, received)
            case _:
                usage = self._usage(_tokens(request), _tokens(message))
        return ProviderReply(data, self.name, usage)

    def _usage(self, sent: int, received: int) -> Usage:
        prices = self.config.prices
        cost = (sent * prices.input + received * prices.output) / 1e6 if prices else None
        return Usage(sent + received, cost)

    def _message(self, body: Any) -> str:
        """Return a server's error as one short line without the key."""
        match body:
            case {"message": str(message)}:
                code = body.get("code") if isinstance(body.get("code"), str) else body.get("type")
                body = f"{code}: {message}" if code else message
        text = "".join(c if c.isprintable() else " " for c in str(body or "")[:4000])
        return " ".join(self._key.hide_in_error(text).split())[:200]


def _error(status: int, headers: Mapping[str, str], message: str) -> ProviderError | RejectedError:
    fault = classify(status, otherwise=FaultKind.ACCESS)
    detail = f"(HTTP {status}: {message})" if message else f"(HTTP {status})"
    if status == 402 or _NO_CREDIT.search(message):
        return ProviderError(f"out of credit {detail}", lasting=True)
    if fault is FaultKind.TEMPORARY:
        state = "rate-limited" if status == 429 else "failing"
        return ProviderError(f"{state} {detail}", retry_after=retry_after(headers))
    if status == 403 and _FLAGGED.search(message):
        return RejectedError(f"flagged {detail}")
    if status in UNAUTHORISED or _WRONG_KEY.search(message):
        return ProviderError(f"wrong or missing key {detail}", lasting=True)
    if fault is FaultKind.REQUEST:
        return RejectedError(f"bad request {detail}")
    return ProviderError(f"wrong address or name {detail}", lasting=True)


def _tokens(data: Json) -> int:
    text = json.dumps(data, ensure_ascii=False)
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN


def _adapted(options: Json, complaint: str) -> Json:
    """Adapt options to a reasoning model, which takes no temperature and renames `max_tokens`."""
    options = dict(options)
    if "max_completion_tokens" in complaint and "max_tokens" in options:
        options["max_completion_tokens"] = options.pop("max_tokens")
    if "temperature" in complaint:
        options.pop("temperature", None)
    return options
