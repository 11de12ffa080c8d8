import json
import logging
import sys

from kyas.cli.logs import JsonFormatter
from tests.support.sites import ROOT, crawl_site
from tests.support.web import article


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def test_crawled_text_and_tracebacks_are_escaped_on_one_line():
    text = 'a\n{"level": "FAKE"}\r\x1b[2J\x7f\x9b\u2028\ud800 100%s'
    try:
        raise ValueError(text)
    except ValueError:
        record = logging.LogRecord("kyas", logging.ERROR, "", 0, "%s", (text,), sys.exc_info())
    line = JsonFormatter().format(record)
    assert line.isascii()
    assert line.isprintable()
    assert json.loads(line)["message"] == text
    assert json.loads(line)["traceback"].startswith("Traceback")


def test_a_crawl_logs_only_json(kyas, web):
    web[f"{ROOT}/"] = article("Home")
    kyas.environment["KYAS_LOG_FORMAT"] = "json"
    lines = objects(crawl_site(kyas, LOG_LEVEL="DEBUG").err)
    assert {"scrapy.core.engine", "kyas.report"} <= {line["logger"] for line in lines}
    assert sum(line["message"].startswith("The crawl ended") for line in lines) == 1


def test_a_wrong_setting_is_reported_as_json(kyas):
    [line] = objects(kyas.refusal("status", KYAS_LOG_FORMAT="json", KYAS_HOEM="x"))
    assert line["level"] == "ERROR"
    assert line["message"].startswith("KYAS_HOEM: no such setting")


def test_an_error_reaches_the_terminal_beside_a_log_file(kyas):
    said = kyas.refusal("crawl", "nothing", KYAS_LOG_FORMAT="json", LOG_FILE="log")
    assert objects(said) == objects((kyas.folder / "log").read_text())[-1:]


def test_an_unknown_format_is_refused(kyas):
    assert "KYAS_LOG_FORMAT: should be 'text' or 'json'" in kyas.refusal(
        "status", KYAS_LOG_FORMAT="xml"
    )
