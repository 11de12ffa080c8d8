import subprocess
import sys
import tempfile

import pytest

from kyas.errors import InputError
from kyas.providers import ProviderSettings, build_pool
from tests.support.models import ask

URL = "http://127.0.0.1:8080/v1"


def refusal(**settings):
    with pytest.raises(InputError) as caught:
        build_pool(ProviderSettings(**settings), None)
    assert "secret" not in str(caught.value)
    return str(caught.value)


def test_there_is_no_pool_without_a_provider(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    assert build_pool(ProviderSettings(model="", model_url="", providers=""), None) is None


@pytest.mark.slow
def test_the_client_is_not_imported_before_a_call():
    code = "import sys, kyas.providers; sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_a_pool_without_a_store_leaves_nothing(serve, tmp_path, monkeypatch, ending):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pool = build_pool(
        ProviderSettings(model_url=serve({"name": "a"}).url + ending, model="m"), None
    )
    assert [ask(pool, capability=kind).cached for kind in ("cheap", "strong")] == [False, True]
    pool.close()
    assert not list(tmp_path.iterdir())


def test_the_description_names_providers_and_caps(make_pool):
    priced = {"url": URL, "capabilities": "strong", "prices": {"input": 1, "output": 2}}
    assert make_pool(priced, {"url": URL}, budget=7.5).describe() == (
        "Models: m at p1 (strong), m at p2 (cheap, strong); at most $7.5 in 24 hours "
        "(KYAS_BUDGET) and 1,000,000 tokens in 24 hours (KYAS_BUDGET_TOKENS)"
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"model": "m"}, "KYAS_MODEL_URL: not set"),
        ({"model_url": URL}, "KYAS_MODEL: not set"),
        ({"model": "m", "model_url": "localhost:8080"}, "KYAS_MODEL_URL: should be an address"),
        ({"model": "m", "model_url": "http://a.test:secret"}, "KYAS_MODEL_URL: should be an"),
        ({"model": "m", "model_url": "http://me:secret@a.test"}, "KYAS_MODEL_URL: takes no pass"),
        ({"model": "m", "model_url": f"{URL}?key=secret"}, "KYAS_MODEL_URL: takes no password"),
        ({"model": "m", "model_url": URL, "budget": 1}, "KYAS_BUDGET: no provider has prices"),
        ({"model": "m", "providers": "p.yaml"}, "KYAS_PROVIDERS: set either"),
        ({"providers": "missing.yaml"}, "KYAS_PROVIDERS: no such file"),
    ],
)
def test_wrong_settings_are_refused(settings, message):
    assert refusal(**settings).startswith(message)


@pytest.mark.parametrize(
    ("key", "message"),
    [("secret", "though KYAS_MODEL_KEY is"), ("Bearer secret", "neither spaces")],
)
def test_a_stray_or_broken_key_is_refused(monkeypatch, key, message):
    monkeypatch.setenv("KYAS_MODEL_KEY", key)
    assert message in refusal()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("key: sk-secret", "key: unknown key"),
        ("key_variable: sk-secret", "key_variable: should name an environment variable"),
        ("key_variable: NO_SUCH_KEY", "key_variable: NO_SUCH_KEY is not set"),
        ("capabilities: [fast]", "capabilities[0]: should be 'cheap' or 'strong'"),
        ("prices: {input: 1}", "prices.output: this key is required"),
        ("prices: {input: -1, output: 1}", "prices.input: should be greater"),
    ],
)
def test_a_wrong_file_is_refused_with_its_line(tmp_path, line, message):
    file = tmp_path / "providers.yaml"
    file.write_text(f"models:\n  mine:\n    url: {URL}\n    model: m\n    {line}\n")
    assert refusal(providers=str(file)).startswith(f"{file}:5: models.mine.{message}")
