import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from kyas.providers import ProviderSettings, build_pool

KEY = "llama-key-for-the-tests"


def wait_until_ready(server, address, log):
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), build_opener(ProxyHandler({})).open(f"{address}/health", timeout=5):
            return
        time.sleep(0.2)
    pytest.fail(f"llama-server did not start:\n{log.read_text()[-2000:]}")


@pytest.fixture(scope="session")
def llama_url(tmp_path_factory):
    program = shutil.which(os.environ.get("LLAMA_SERVER", "llama-server"))
    if not program or "LLAMA_MODEL" not in os.environ:
        pytest.fail("run `make test-model`, with llama-server on PATH or in LLAMA_SERVER")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {
        "--model": os.environ["LLAMA_MODEL"],
        "--chat-template-file": Path(__file__).with_name("chat.jinja"),
        "--host": "127.0.0.1",
        "--port": port,
        "--api-key": KEY,
        "--ctx-size": 4096,
        "--threads": 1,
    }
    command = [program, "--jinja", *(str(word) for option in options.items() for word in option)]
    log = tmp_path_factory.mktemp("llama") / "server.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            wait_until_ready(server, f"http://127.0.0.1:{port}", log)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


@pytest.fixture
def llama_settings(llama_url, tmp_path, monkeypatch):
    """With a low limit of tokens, since so small a model may never stop."""
    monkeypatch.setenv("LLAMA_KEY", KEY)
    file = tmp_path / "providers.yaml"
    file.write_text(
        f"models: {{llama: {{url: '{llama_url}', model: smollm2, key_variable: LLAMA_KEY,"
        " max_tokens: 150, timeout: 300}}"
    )
    return ProviderSettings(providers=str(file))


@pytest.fixture
def pool(llama_settings):
    pool = build_pool(llama_settings, None)
    yield pool
    pool.close()
