"""Crawls with the arguments that Scrapyd gives them."""

import signal

import pytest

from tests.support.servers import free_port
from tests.support.sites import ROOT
from tests.support.web import Reply, article

CRAWL = "crawl", "site", "-a", f"url={ROOT}/", "-a", "_job=j1"


def outcome(kyas, **settings):
    result = kyas.attempt("status", "--scrapyd-job", "j1", "--jsonl", **settings)
    return result.status, result.rows[0]["state"], result.rows[0]["reason"]


def test_an_unknown_job_is_neither_finished_nor_failed(kyas):
    assert outcome(kyas)[:2] == (4, "unknown")
    assert not kyas.home.exists()


@pytest.mark.slow
def test_a_crawl_that_fetched_nothing_has_failed_until_its_id_is_used_again(
    kyas, web, database_url
):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    assert kyas.attempt(*CRAWL).status == 1
    status, state, reason = outcome(kyas)
    assert (status, state) == (1, "failed")
    assert "404" in reason
    web[f"{ROOT}/"] = article("Home")
    kyas(*CRAWL)
    assert outcome(kyas)[:2] == (0, "finished")


def test_a_wrong_setting_is_recorded(kyas):
    kyas.refusal(*CRAWL, KYAS_RENDR="never")
    assert outcome(kyas) == (
        1,
        "failed",
        "KYAS_RENDR: no such setting; did you mean 'KYAS_RENDER'?",
    )


def test_without_a_database_the_result_is_read_from_home(kyas):
    url = f"postgresql://kyas:hush-hush@127.0.0.1:{free_port()}/kyas"
    kyas.refusal(*CRAWL, KYAS_DATABASE_URL=url)
    status, state, reason = outcome(kyas, KYAS_DATABASE_URL=url)
    assert (status, state) == (1, "failed")
    assert "refused" in reason
    assert "hush" not in reason


@pytest.mark.slow
def test_an_interrupted_crawl_has_not_finished(kyas, web):
    web[f"{ROOT}/"] = Reply(article("Home") + '<a href="/next">next</a>', delay=1)
    kyas.start(*CRAWL).stop_when(lambda: f"{ROOT}/" in web.urls(), signal.SIGINT)
    assert outcome(kyas)[:2] == (1, "cancelled")
