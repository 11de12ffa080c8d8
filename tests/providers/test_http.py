import time
from itertools import repeat

import pytest

from kyas.providers import base, http
from kyas.providers.base import AccessError, RejectedError, UnavailableError
from kyas.providers.http import FaultKind, HttpClient, classify
from kyas.providers.keys import Key
from kyas.publishing import publishers
from kyas.search import targets
from tests.support.web import Reply, redirect

KEY = "s3cret-0123456789abcdefghij"


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("A_KEY", KEY)
    return HttpClient("kyas/test", 5, Key("A_KEY"), ("Authorization", "Basic ZW5jb2RlZA=="))


@pytest.mark.parametrize(
    ("fault", "statuses"),
    [
        (FaultKind.TEMPORARY, [None, 408, 409, 429, 500, 503]),
        (FaultKind.ACCESS, [302, 401, 403, 404, 405, 407, 419]),
        (FaultKind.REQUEST, [400, 413, 414, 422]),
    ],
)
def test_common_statuses_mean_the_same_for_every_service(fault, statuses):
    assert {classify(status, otherwise) for status in statuses for otherwise in FaultKind} == {
        fault
    }


def test_the_caller_says_what_a_rare_status_means():
    assert (classify(410), classify(410, FaultKind.ACCESS)) == (FaultKind.REQUEST, FaultKind.ACCESS)


@pytest.mark.parametrize(
    ("status", "error"), [(409, UnavailableError), (404, AccessError), (400, RejectedError)]
)
def test_search_targets_classify_statuses_alike(status, error):
    setup = targets.Setup(store=None, url=None, user=None, key=Key(""))
    assert isinstance(setup.fault(status, "no"), error)


def test_all_plugins_share_one_rejected_error():
    assert base.RejectedError is publishers.RejectedError is targets.RejectedError


def test_a_redirect_is_not_followed(client, web):
    web[url := f"{web.origin}/a"] = redirect("/b")
    assert client.request("GET", url).status == 302
    assert web.urls() == [url]


def test_a_crawled_url_gets_no_credentials(client, web):
    client.get_pinned(f"{web.origin}/a", ["127.0.0.1"], None, 100)
    assert "authorization" not in web.log[0].headers


def test_a_reply_is_limited_in_size(client, web, monkeypatch):
    monkeypatch.setattr(http, "MAX_REPLY_BYTES", 2**20)
    web[url := f"{web.origin}/a"] = Reply(repeat(b"x" * 2**16))
    with pytest.raises(UnavailableError, match="over 1 MiB"):
        client.request("GET", url)


def test_a_reply_is_limited_in_time(client, web):
    client.timeout = 0.2
    web[url := f"{web.origin}/a"] = Reply(time.sleep(0.02) or b" " for _ in range(500))
    with pytest.raises(UnavailableError, match=r"no reply in 0\.2 s"):
        client.request("GET", url)


def test_the_key_is_kept_out_of_messages(client):
    assert client.hide(f"not {KEY[:12]}... nor ZW5jb2RlZA==") == "not [key] nor [key]"
    assert "ZW5j" not in repr(client)
