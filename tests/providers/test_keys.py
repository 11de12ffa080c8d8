import json
import logging
import os
import subprocess
import sys
from contextlib import closing, suppress
from urllib.parse import quote

import pytest

from kyas.config import Config
from kyas.errors import InputError
from kyas.providers import BadReplyError, ExhaustedError, build_pool
from kyas.providers.keys import Key
from kyas.providers.settings import configured_models
from kyas.search.indexing.catalogue import Backend
from tests.support.models import Response, ask, completion, failure

SECRET = "Zq81xWv7Lm20"
KEY = f"sk-a/b+{SECRET}-Tt55pQ0r"
GOOD = {"name": "Soto"}

SPIDER = """
from scrapy import Spider
from kyas.errors import PausedError
from kyas.providers import ProviderSettings, build_pool
from tests.support.models import ask

class Asking(Spider):
    name = "asking"

    async def start(self):
        pool = build_pool(ProviderSettings(model_url=self.url, model="m"), None)
        self.logger.info(pool.describe())
        try:
            yield ask(pool).data
        except PausedError as error:
            self.crawler.stats.set_value("paused", str(error))
            raise
        finally:
            pool.close()
"""


def test_each_provider_gets_its_own_key_and_no_other(serve, make_pool, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "authorization: ambient\nX-Api-Key: ambient")
    monkeypatch.setenv("KYAS_MODEL_KEY", "ambient")
    monkeypatch.setenv("FIRST_KEY", f"{KEY}\n")
    first, second = serve(failure(402)), serve(GOOD)
    ask(make_pool({"url": first.url, "key_variable": "FIRST_KEY"}, second))
    assert first.headers[0].get_all("Authorization") == [f"Bearer {KEY}"]
    assert "Authorization" not in second.headers[0]
    assert "ambient" not in f"{first.headers[0]}{second.headers[0]}"


@pytest.mark.parametrize(
    "echo",
    [
        failure(401, f"Incorrect key: {KEY}"),
        failure(401, f"Incorrect key: {KEY[:-6]}..."),
        failure(400, f"{'x ' * 88}{quote(KEY, safe='')}"),
        Response(f"<pre>Authorization: Bearer {KEY}</pre>", 500, {"X-Request-Id": KEY}),
        Response({"headers": {"authorization": KEY}}),
        Response("", 500, {f"broken header {KEY}": ""}),
        completion(refusal=f"not with {KEY}"),
        completion({"name": KEY}),
        Response(json.dumps(completion({"name": KEY}).body).replace("/", r"\/")),
    ],
)
def test_an_echoed_key_is_written_nowhere(serve, sqlite, monkeypatch, caplog, impatient, echo):
    monkeypatch.setenv("KYAS_MODEL_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    server = serve(echo)
    with closing(build_pool(server.settings(), sqlite)) as pool:
        try:
            outcome = ask(pool)
        except (ExhaustedError, BadReplyError) as error:
            outcome = [error, error.__cause__, error.__context__]
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert "[key]" in repr(outcome)
    assert SECRET not in f"{outcome!r} {caplog.text} {pool.describe()} {server.settings()!r}"
    for file in sqlite.home.rglob("*"):
        with suppress(IsADirectoryError):
            assert SECRET.encode() not in file.read_bytes()


def test_a_placeholder_key_leaves_answers_alone(serve, opened, monkeypatch):
    monkeypatch.setenv("KYAS_MODEL_KEY", "Soto")
    assert ask(opened(closing(build_pool(serve(GOOD).settings(), None)))).data == GOOD


@pytest.mark.slow
def test_a_crawl_logs_no_key(serve, tmp_path, pytestconfig):
    server = serve(Response({"error": {"message": f"Bad {KEY}"}}, 401, {"X-Request-Id": KEY}))
    (spider := tmp_path / "asking.py").write_text(SPIDER)
    options = ["-a", f"url={server.url}", "-L", "DEBUG"]
    options += ["-s", "TELNETCONSOLE_ENABLED=0", "-s", "REMOTE_CONTROL_ENABLED=0"]
    variables = {"KYAS_MODEL_KEY": KEY, "OPENAI_LOG": "debug"}
    log = subprocess.run(
        [sys.executable, "-m", "scrapy", "runspider", spider, *options],
        env=os.environ | variables | {"PYTHONPATH": str(pytestconfig.rootpath)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    ).stderr
    for part in ("Overridden settings", "Traceback", "'paused'", "Bad [key]"):
        assert part in log
    assert SECRET not in log


@pytest.mark.parametrize(
    "host",
    [
        "localhost",
        "127.0.0.1",
        "[::1]",
        "10.1.2.3",
        "192.168.0.9",
        "100.64.0.1",
        "[fd00::1]",
        "search",
        "my_db.",
        "cms.test",
        "a.localhost",
        "NAS.local",
        "host.docker.internal",
        "library.example",
        "os.default.svc",
    ],
)
def test_plain_http_may_carry_a_key_within_a_private_network(monkeypatch, host):
    monkeypatch.setenv("SOME_KEY", KEY)
    assert Key("SOME_KEY").check_url(f"http://{host}:8080/v1", ()) is None


@pytest.mark.parametrize(
    "host",
    [
        "example.org",
        "example.com.",
        "cms.test.org",
        "contest.id",
        "8.8.8.8",
        "134744072",
        "[2606:4700::1]",
        "[::ffff:8.8.8.8]",
        "example。org",
        "example%2eorg",
    ],
)
def test_plain_http_carries_no_key_across_a_public_network(monkeypatch, host):
    monkeypatch.setenv("SOME_KEY", KEY)
    Key("SOME_KEY").check_url(f"https://{host}/v1", ())
    Key("UNSET_KEY").check_url(f"http://{host}/v1", ())
    with pytest.raises(InputError, match=r"SOME_KEY would go to .* unencrypted"):
        Key("SOME_KEY").check_url(f" HTTP://{host}/v1", ())


@pytest.mark.parametrize("target", ["model", "opensearch", "algolia"])
def test_a_public_host_must_be_named_to_get_a_key_over_plain_http(monkeypatch, target):
    def configure(**more):  # which contacts nothing
        url = "http://api.example.org"
        config = Config(model_url=url, model="m", search_url=url, search_user="APP", **more)
        return configured_models(config) if target == "model" else Backend(None, config, target)

    monkeypatch.setenv("KYAS_MODEL_KEY", KEY)
    monkeypatch.setenv("KYAS_SEARCH_KEY", KEY)
    with pytest.raises(InputError, match="unencrypted"):
        configure()
    assert configure(plain_http_hosts="other.org, API.example.org")
