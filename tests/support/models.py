"""A scripted server that speaks the OpenAI chat API.

with ModelServer({"name": "Soto"}, failure(429, retry_after=60)) as server:
    pool = build_pool(server.settings(), store)

Each request takes the next step of the script, and the last step is repeated. A step is a dict
(the answer's data), a str (the reply's text), a `Response`, or a function from the request's body
to one of these.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread

from kyas.providers import ProviderSettings


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0  # before the headers
    drip: int = 0  # spaces sent before the body, twenty a second


def completion(content=None, *, finish_reason="stop", tokens=(100, 20), **message):
    text = json.dumps(content) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": text, **message}
    body = {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}
    if tokens:
        body["usage"] = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1]}
    return Response(body)


def tool_call(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    call = {"id": f"call_{name}", "type": "function", "function": function}
    return completion(finish_reason="tool_calls", tool_calls=[call])


def failure(status, message="it went wrong", *, code=None, retry_after=None):
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    return Response({"error": {"message": message, "code": code}}, status, headers)


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, *script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script = list(script)
        self.requests = []  # the bodies
        self.headers = []
        self.stopping = Event()
        self._lock = Lock()

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def settings(self, **others):
        return ProviderSettings(model_url=self.url, model="scripted", **others)

    def environment(self):
        return {"KYAS_MODEL_URL": self.url, "KYAS_MODEL": "scripted"}

    def respond(self, body, headers):
        with self._lock:
            self.requests.append(body)
            self.headers.append(headers)
            step = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        step = step(body) if callable(step) else step
        return step if isinstance(step, Response) else completion(step)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v1/chat/completions":
            response = self.server.respond(body, self.headers)
        else:
            response = failure(404, f"no route {self.path}")
        text = response.body if isinstance(response.body, str) else json.dumps(response.body)
        self.server.stopping.wait(response.delay)
        with suppress(ConnectionError):
            self.send_response(response.status)
            for name, value in {"Content-Type": "application/json", **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for _ in range(response.drip):
                self.wfile.write(b" ")
                self.server.stopping.wait(0.05)
            self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def ask(pool, text="a page", capability="cheap", charge_to="c1", **options):
    """A question that `{"name": "..."}` answers."""
    schema = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}
    return pool.ask(
        capability,
        instructions="Name it.",
        text=text,
        schema=schema,
        charge_to=charge_to,
        **options,
    )
