"""`kyas init`, `validate` and `eval`, as the tutorial uses them."""

import json
import re
import shlex
from pathlib import Path

import pytest
from scrapy.cmdline import execute
from scrapy.settings import Settings

from kyas.jobs import load_job
from tests.support.models import ModelServer

TESTS = Path(__file__).parents[1]
COMPANIES = TESTS / "extraction/pages/directory"


@pytest.fixture
def kyas(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SCRAPY_SETTINGS_MODULE", "kyas.settings")
    monkeypatch.setattr("kyas.cli.base.configure_logging", lambda settings: None)

    def run(*arguments):
        settings = Settings()
        settings.setmodule("kyas.settings")
        with pytest.raises(SystemExit) as ending:
            execute(["kyas", *map(str, arguments)], settings)
        return ending.value.code, *capsys.readouterr()

    return run


def test_the_tutorial_works_as_written(kyas, monkeypatch):
    text = (TESTS.parent / "docs/tutorial.md").read_text(encoding="utf-8")
    job, addition, expected, _threads = re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)
    [page] = re.findall(r"```html\n(.*?)```", text, re.DOTALL)
    init, validate, try_, evaluate = map(shlex.split, re.findall(r"\n\$ kyas (.*)", text))

    assert kyas(*init)[0] == 0
    monkeypatch.chdir("recipes")
    Path("job.yaml").write_text(job)
    assert "is valid" in kyas(*validate)[1]
    Path("pages/soup.html").write_text(page)
    assert "Soften the leeks" in kyas(*try_)[1]
    Path("pages/soup.yaml").write_text(expected)
    Path("job.yaml").write_text(job + addition)
    assert "learnt from 1 of 1 examples: span.makes" in kyas(*validate)[1]
    code, out, _ = kyas(*evaluate)
    assert (code, "precision 1.000, recall 1.000" in out) == (0, True)


@pytest.mark.parametrize(("folder", "name"), [("my teas/2024 list", "2024-list"), ("null", "null")])
def test_the_starter_job_is_valid_and_is_never_replaced(kyas, folder, name):
    assert kyas("init", folder)[0] == 0
    assert load_job(folder).name == name
    Path(folder, "job.yaml").write_text("mine")
    code, _, error = kyas("init", folder)
    assert (code, Path(folder, "job.yaml").read_text()) == (2, "mine")
    assert "nothing was replaced" in error


@pytest.mark.parametrize("job", ["pdbi", "site-search", "directory"])
def test_the_bundled_jobs_are_valid(kyas, job):
    code, out, _ = kyas("validate", job)
    assert (code, out.startswith(f"The job {job} is valid")) == (0, True)


def test_a_wrong_job_gives_one_line(kyas):
    Path("j.yaml").write_text("name: j\nshapes:\n  a:\n    properties:\n      b: {css: '>>'}\n")
    code, out, error = kyas("validate", "j.yaml")
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert "j.yaml:5: shapes.a.properties.b.css[0]: not a CSS selector" in error


def test_the_directory_jobs_floors_hold(kyas):
    floors = ("--min-precision", 1, "--min-recall", 0.96)
    code, out, _ = kyas("eval", "--job", "directory", COMPANIES, *floors)
    assert code == 0, out
    assert "prose-bare-headcount.html: size: expected 500, got nothing" in out


def test_a_figure_under_its_floor_fails(kyas):
    code, _, error = kyas("eval", "--job", "directory", COMPANIES, "--min-recall", 1)
    assert (code, "is under its floor of 1" in error) == (1, True)


def test_the_model_is_scored_and_its_cost_shown(kyas):
    reply = {"size": [{"value": "500", "quote": "we are now around 500"}]}
    with ModelServer(reply) as server:
        model = {"url": server.url, "model": "m", "prices": {"input": 10, "output": 50}}
        Path("providers.yaml").write_text(json.dumps({"models": {"local": model}}))
        options = (
            "--min-precision",
            1,
            "--min-recall",
            0.97,
            "-s",
            "KYAS_PROVIDERS=providers.yaml",
        )
        code, out, _ = kyas("eval", "--job", "directory", COMPANIES, *options)
    assert code == 0, out
    assert f"The model cost ${len(server.requests) * 0.002:.4f}." in out
