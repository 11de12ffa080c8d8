"""What a rendered page may ask for. Every address here belongs to a server of the test."""

import gzip
import json
import socket

import pytest
import trustme

from tests.support.shells import SHOW, TRY, script, secure_web, shell, showing
from tests.support.sites import ROOT, crawl_site, pages, recorded
from tests.support.web import Reply, article, index, redirect, text

pytestmark = pytest.mark.usefixtures("chromium")


def test_no_request_of_a_page_reaches_a_private_address(kyas, web):
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        inner, peer = (f"127.0.0.1:{server.getsockname()[1]}" for server in (tcp, udp))
        requests = f"""
            const asked = [fetch('http://{inner}/'), fetch('/hop'), fetch('/from-' + who)];
            new WebSocket('ws://{inner}/');"""
        web[f"{ROOT}/hop"] = redirect(f"http://{inner}/")
        web[f"{ROOT}/worker.js"] = script(
            f"const who = 'worker'; {requests} Promise.allSettled(asked).then(() => postMessage(1))"
        )
        web[f"{ROOT}/"] = shell(
            f"""const who = 'page'; {requests}
            new Worker('/worker.js').onmessage = () => {{ {showing("Done")} }};
            navigator.sendBeacon('http://{inner}/');
            window.open('http://{inner}/');
            const call = new RTCPeerConnection({{iceServers: [{{urls: 'stun:{peer}'}}]}});
            call.createDataChannel('');
            call.setLocalDescription();""",
            body=f"""<iframe src="http://{inner}/"></iframe><link rel="preconnect"
            href="http://{inner}"><script src="http://{inner}/a.js"></script>""",
        )

        [page] = kyas(*TRY, f"{ROOT}/").rows

        assert page["title"] == "Done"
        assert {"/from-page", "/from-worker", "/hop"} <= {visit.path for visit in web.log}
        for server, listen in ((tcp, tcp.accept), (udp, lambda: udp.recv(1))):
            server.setblocking(False)
            with pytest.raises(BlockingIOError):
                listen()


def test_credentials_go_to_their_site_alone_and_from_its_pages_alone(kyas, web):
    site = {"url": ROOT, "include": ["/post"], "headers": {"X-Token": "secret"}}
    sites = kyas.write("blog.yaml", json.dumps(site))
    web[f"{ROOT}/post"] = Reply(shell(src="/app.js"), headers={"Set-Cookie": "id=7"})
    web[f"{ROOT}/app.js"] = redirect("http://cdn.test/app.js")
    web["http://cdn.test/app.js"] = script(
        """fetch('http://cdn.test/open', {headers: {'X-Asks': 'first'}})
        .then(() => fetch('/api', {method: 'POST', body: document.cookie}))
        .then(r => r.text()).then(html => document.body.innerHTML = html)"""
    )
    to_all = {"Access-Control-Allow-Origin": "*", "Access-Control-Allow-Headers": "*"}
    web["http://cdn.test/open"] = Reply(headers=to_all)
    web[f"{ROOT}/api"] = web[f"{ROOT}/private"] = article("Ours")
    web["http://other.test/"] = shell(
        f"""fetch('{ROOT}/private').then(r => r.text())
        .then(show, () => {{ {showing("Barred")} }})"""
    )

    urls = (f"{ROOT}/post", "http://other.test/")
    rows = kyas(*TRY, *urls, KYAS_SITES=sites).rows

    assert [row["title"] for row in rows] == ["Ours", "Barred"]
    trusted = {visit.url for visit in web.visits() if "x-token" in visit.headers}
    assert trusted == {f"{ROOT}/post", f"{ROOT}/app.js", f"{ROOT}/api"}
    [api] = web.visits("/api")
    assert (api.method, api.body, api.headers["cookie"]) == ("POST", b"id=7", "id=7")
    assert "cookie" not in web.visits("cdn.test")[0].headers
    assert all(visit.headers["user-agent"].startswith("kyas/") for visit in web.log)


def test_a_script_that_leaves_its_page_is_a_redirect(kyas, web):
    web[f"{ROOT}/robots.txt"] = text("User-agent: *\nDisallow: /closed")
    web[f"{ROOT}/"] = index("/a", "/b", "/again")
    web[f"{ROOT}/a"] = shell("location.replace('/open')")
    web[f"{ROOT}/b"] = shell("location = '/closed'", body='<iframe src="/closed/frame"></iframe>')
    web[f"{ROOT}/open"] = article("Open")
    web[f"{ROOT}/again"] = lambda visit: (
        article("Again")
        if "seen=1" in visit.headers.get("cookie", "")
        else shell("document.cookie = 'seen=1'; location.reload()")
    )

    crawl_site(kyas)

    found = pages(kyas)
    assert found["/a"]["same_as"] == f"{ROOT}/open"
    assert found["/closed"]["reason"] == "forbidden by robots.txt"
    assert not web.visits("/closed")
    assert recorded(kyas) >= {f"{ROOT}/open", f"{ROOT}/again"}


def test_the_certificates_of_parts_are_verified(kyas):
    authority = trustme.CA()
    kyas.environment["SSL_CERT_FILE"] = kyas.write("ca.pem", authority.cert_pem.bytes())
    with secure_web(authority) as trusted, secure_web(trustme.CA()) as unknown:
        trusted[f"{trusted.origin}/good"] = shell(src="/app.js")
        trusted[f"{trusted.origin}/bad"] = shell(src=f"{unknown.origin}/app.js")
        packed = gzip.compress(f"{SHOW} {showing('Secure')}".encode())
        trusted[f"{trusted.origin}/app.js"] = script(packed, headers={"Content-Encoding": "gzip"})

        urls = (f"{trusted.origin}/good", f"{trusted.origin}/bad")
        good, bad = kyas(*TRY, *urls, KYAS_ALLOWED_HOSTS="127.0.0.1").rows

        assert good["title"] == "Secure"
        assert "app.js (its TLS certificate could not be verified)" in bad["problems"][0]
        assert not unknown.log
