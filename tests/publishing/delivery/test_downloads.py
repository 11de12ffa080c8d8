"""Every address here is that of a server which the test has started."""

import socket
import ssl
from itertools import repeat

import pytest
import trustme

from kyas.publishing.delivery.downloads import Downloader, NoPictureError
from tests.support.sending import politeness
from tests.support.web import Reply, Web, redirect, text

IMAGE = "http://foto.test/a.png"


@pytest.fixture(autouse=True)
def _proxy(web, monkeypatch):
    monkeypatch.setenv("http_proxy", web.origin)
    monkeypatch.setenv("no_proxy", "127.0.0.1,direct.test")
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: look_up("127.0.0.1", *a, **k))


def get(url=IMAGE, *allowed, **more):
    return Downloader(politeness(*allowed, **more), 1000).get(url)


def test_a_download_uses_the_proxy_and_reads_each_robots_txt(web):
    web.update({IMAGE: redirect("http://cdn.test/b.png"), "http://cdn.test/b.png": Reply(b"x")})
    assert get() == b"x"
    assert [visit.path for visit in web.log] == ["/robots.txt", "/a.png", "/robots.txt", "/b.png"]
    assert {visit.headers["user-agent"] for visit in web.log} == {"kyas/test"}


@pytest.mark.parametrize(
    "rules",
    [text("User-agent: kyas\nDisallow: /b"), Reply("", 503)],
    ids=["forbidden", "unknown"],
)
def test_robots_txt_binds_a_redirect_s_target(web, rules):
    web.update({IMAGE: redirect("http://cdn.test/b.png"), "http://cdn.test/robots.txt": rules})
    with pytest.raises(NoPictureError, match=r"robots\.txt"):
        get()
    assert web.urls() == [IMAGE]


@pytest.mark.parametrize("host", ["127.0.0.1", "direct.test"])
@pytest.mark.parametrize("way", [None, IMAGE, "http://foto.test/robots.txt"])
def test_a_private_address_is_refused(web, host, way):
    private = web.origin.replace("127.0.0.1", host) + "/private"
    web[way or IMAGE] = redirect(private)
    with pytest.raises(NoPictureError, match="a private address"):
        get(IMAGE if way else private)
    assert all("foto.test" in visit.url for visit in web.log)


def test_the_checked_address_is_asked_under_the_host_s_name(monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("direct.test").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setattr("kyas.utils.addresses.is_public", lambda _: True)
    with Web(tls) as secure:
        secure[f"{secure.origin}/a.png"] = Reply(b"x")
        assert get(secure.origin.replace("127.0.0.1", "direct.test") + "/a.png") == b"x"
        assert secure.log[-1].headers["host"].startswith("direct.test:")
        with pytest.raises(NoPictureError, match="CERTIFICATE"):
            get(f"{secure.origin}/a.png")


@pytest.mark.parametrize(
    ("reply", "limits", "problem"),
    [
        (Reply(repeat(b"x" * 500)), {}, "over 1,000 bytes"),
        (Reply(b"x" * 500), {"max_bytes": 100}, "over 100 bytes"),
        (Reply(b"x", headers={"Content-Encoding": "gzip"}), {}, "compressed"),
        (Reply("", 404), {}, "HTTP 404"),
        (redirect(IMAGE), {}, "too many redirects"),
        (redirect("ftp://foto.test/a.png"), {}, "not an http"),
    ],
)
def test_a_download_that_breaks_a_limit_is_refused(web, reply, limits, problem):
    web[IMAGE] = reply
    with pytest.raises(NoPictureError, match=problem):
        get(**limits)


@pytest.mark.parametrize(
    "routes",
    [
        {IMAGE: Reply("", 429, {"Retry-After": "600"})},
        {"http://foto.test/robots.txt": text("User-agent: *\nCrawl-delay: 600")},
    ],
)
def test_a_host_that_asks_for_a_long_wait_is_left_alone(web, routes):
    web.update(routes)
    downloader = Downloader(politeness(), 1000)
    with pytest.raises(NoPictureError):
        downloader.get(IMAGE)
    asked = len(web.log)
    with pytest.raises(NoPictureError, match="long wait"):
        downloader.get(IMAGE)
    assert len(web.log) == asked
