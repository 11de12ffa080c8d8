import os
import signal
import socket
from contextlib import contextmanager
from http.client import HTTPConnection

import httpx2
import pytest

from kyas.web import peers
from kyas.web.security import MAX_BODY
from tests.support.dashboard import dashboard
from tests.support.servers import wait_until

TOKEN = "a-token-of-some-length"
OTHER = 65534


@pytest.fixture
def database_url():
    return None


def refused(response):
    return response.status_code, response.json()["field"]


def test_only_a_local_host_header_is_accepted(client):
    for host in ("localhost:1", "127.0.0.1", "[::1]:8400"):
        assert client.get("/api/jobs", headers={"host": host}).status_code == 200
    for host in ("rebound.test", "localhost.evil.test", "evil.test@localhost", "[", "127.0.0.1.x"):
        assert refused(client.get("/api/jobs", headers={"host": host})) == (403, "Host")


def test_another_site_can_neither_read_nor_change(client):
    for origin in ("http://evil.test", "null", "http://127.0.0.1:1"):
        for method in ("GET", "POST", "OPTIONS"):
            response = client.request(method, "/api/labels", headers={"origin": origin})
            assert refused(response) == (403, "Origin")
            assert "access-control-allow-origin" not in response.headers
    assert client.get("/api/labels", headers={"origin": client.origin}).status_code == 200


def test_another_site_may_only_link_to_a_page(client):
    def status(method, path, kind):
        headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": kind}
        return client.request(method, path, headers=headers).status_code

    assert status("GET", "/", "document") == 200
    assert status("GET", "/", "iframe") == status("GET", "/", "image") == 403
    assert status("GET", "/api/jobs", "document") == status("POST", "/review", "document") == 403


def test_every_response_has_the_security_policy(client):
    for path in ("/", "/api/jobs", "/static/dashboard.js", "/missing"):
        policy = client.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy


def test_a_bad_request_names_its_field(client):
    def post(**options):
        headers = {"content-type": "application/json"}
        return refused(client.post("/api/labels", headers=headers, **options))

    assert refused(client.get("/api/runs?limit=0")) == (422, "limit")
    assert refused(client.get("/api/runs?job=%00")) == (422, "job")
    assert post(json={"id": "x", "label": "fine"}) == (422, "label")
    assert post(json={"id": "x", "label": "right", "lable": 1}) == (422, "lable")
    assert post(json={"id": "x", "label": "right"}) == (404, "id")
    assert post(content=b'{"id": "\\ud800", "label": "right"}') == (422, "id")
    assert post(content=b"{") == (422, "body")
    assert post(content=b" " * (MAX_BODY + 1)) == (413, "body")


def test_a_token_guards_all_but_the_sign_in_page(store):
    with dashboard(store, TOKEN) as client:
        assert refused(client.get("/api/jobs")) == (401, "Authorization")
        assert client.get("/api/jobs", headers={"authorization": "Bearer x"}).status_code == 401
        assert client.post("/review").status_code == 401
        bearer = {"authorization": f"Bearer {TOKEN}", "host": "kyas.example.test"}
        assert client.get("/api/jobs", headers=bearer).status_code == 200
        assert client.get("/healthz").status_code == 200

        form = client.page("/entries?cursor=5").forms[0]
        assert client.post("/login", data={"token": "wrong"}).status_code == 401
        answer = client.post("/login", data=dict(form.form_values()) | {"token": TOKEN})
        assert answer.headers["location"] == "/entries?cursor=5"
        assert "HttpOnly" in answer.headers["set-cookie"]
        assert TOKEN not in answer.headers["set-cookie"]
        assert client.json("/api/jobs") == []
        for elsewhere in ("//evil.test", "/\\evil.test", "http://evil.test", "/\t/evil.test"):
            answer = client.post("/login", data={"token": TOKEN, "then": elsewhere})
            assert answer.headers["location"] == "/"


@contextmanager
def connection_of(user, origin):
    """A connection whose socket belongs to another user."""
    os.seteuid(user)
    try:
        theirs = socket.socket()
    finally:
        os.seteuid(0)
    connection = HTTPConnection(origin.removeprefix("http://"))
    with theirs:
        theirs.connect((connection.host, connection.port))
        connection.sock = theirs
        yield connection


def status_for(user, origin, path, method="GET", **headers):
    with connection_of(user, origin) as connection:
        connection.request(method, path, headers=headers)
        return connection.getresponse().status


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_another_user_of_the_machine_needs_the_token(store):
    with dashboard(store) as client, connection_of(0, client.origin) as owners:
        assert status_for(0, client.origin, "/api/jobs") == 200
        assert status_for(OTHER, client.origin, "/healthz") == 200
        for method, path in (("GET", "/"), ("GET", "/api/jobs"), ("POST", "/api/labels")):
            assert status_for(OTHER, client.origin, path, method) == 403
        for name in ("in-process", f"127.0.0.1:{owners.sock.getsockname()[1]}"):
            assert status_for(OTHER, client.origin, "/", **{"X-Forwarded-For": name}) == 403
    with dashboard(store, TOKEN) as client:
        assert status_for(OTHER, client.origin, "/", Authorization=f"Bearer {TOKEN}") == 200


@pytest.mark.skipif(not peers.can_tell_users(), reason="needs Linux")
@pytest.mark.parametrize(
    ("listens", "connects"),
    [("127.0.0.1", "127.0.0.1"), ("127.0.0.1", "::ffff:127.0.0.1"), ("::1", "::1")],
)
def test_a_socket_has_its_user_until_it_is_closed(listens, connects):
    family = socket.AF_INET6 if ":" in listens else socket.AF_INET
    try:
        server = socket.create_server((listens, 0), family=family)
        client = socket.create_connection((connects, server.getsockname()[1]))
    except OSError:
        pytest.skip("needs IPv6")
    with server, client, server.accept()[0] as accepted:
        ends = accepted.getpeername()[:2], accepted.getsockname()[:2]
        assert peers.user_of(*ends) == os.geteuid()
        client.close()
        assert peers.user_of(*ends) is None


@pytest.mark.slow
def test_where_users_cannot_be_told_apart_a_token_is_made(kyas):
    kyas.write("bare.py", "from kyas.web import peers\npeers.IPV4_SOCKETS /= 'missing'")
    kyas.environment["SCRAPY_SETTINGS_MODULE"] = "bare"
    server = kyas.start("serve", "--port", "0")
    address, *_, token = wait_until(lambda: server.err.partition(" is at ")[2]).split()

    with httpx2.Client(base_url=address, trust_env=False, timeout=60) as client:
        assert client.get("api/jobs").status_code == 401
        assert client.get("api/jobs", headers={"authorization": f"Bearer {token}"}).is_success


def test_a_public_address_needs_a_token(kyas):
    assert "set KYAS_TOKEN" in kyas.refusal("serve", "--host", "0.0.0.0")
    kyas.environment["KYAS_TOKEN"] = "short"
    assert "16 or more" in kyas.refusal("serve")


@pytest.mark.slow
def test_the_command_serves_until_it_is_stopped_even_with_a_stream_open(kyas):
    server = kyas.start("serve", "--port", "0")
    address = wait_until(lambda: server.err.partition(" is at ")[2]).split()[0]

    assert "already in use" in kyas.refusal("serve", "--port", address.split(":")[2].strip("/"))
    with httpx2.stream("GET", f"{address}api/decision-stream", trust_env=False, timeout=60):
        result = server.stop_when(lambda: True, signal.SIGINT)

    assert (result.status, len(result.err.splitlines())) == (0, 1)
