import json
import os
import signal
import socket
import subprocess
import sys
import threading

import pytest
from playwright.sync_api import expect

from kyas.errors import BusyError
from kyas.web import factory_service
from tests.support.company import ROOT, folder, page, run_step, site
from tests.support.dashboard import browser, dashboard, words
from tests.support.servers import wait_until
from tests.support.web import redirect

PAGES = site(folder("blog", 3) | folder("docs", 2))
API = "/api/factory"


@pytest.fixture
def database_url():
    return None


@pytest.fixture
def client(store, proxied):
    proxied.update(PAGES)
    with dashboard(store, given={"DOWNLOAD_DELAY": "0", "USER_AGENT": "kyas (given)"}) as served:
        yield served


@pytest.fixture
def discovered(client, store):
    """A session's id."""
    opened = client.put(f"{API}/session", json={"url": ROOT}).json()["objectID"]
    hostile = {f"{ROOT}/blog/item-0": page("Hello", "BlogPosting", "<script>alert(1)</script>")}
    run_step(store, client.deps.factory.sessions.get(opened), PAGES | hostile)
    return opened


def post(client, step, **body):
    response = client.post(f"{API}/{step}", json=body)
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json()["field"]


def events(stream):
    """Each with its `id`."""
    assert stream.headers["content-type"].startswith("text/event-stream")
    for line in stream.iter_lines():
        if line.startswith("id: "):
            number = line[4:]
        elif line.startswith("data: "):
            yield json.loads(line[6:]) | {"eventId": number}


def domains(session):
    return {group["id"]: group["domain"] for group in session["pathGroups"]}


@pytest.mark.slow
def test_discovery_outlives_a_dropped_stream_which_resumes(client, web):
    with client.stream("POST", f"{API}/discover", json={"url": ROOT}) as stream:
        first = next(events(stream))
    asked = {"sessionId": first["sessionId"]}
    assert refusal(client.post(f"{API}/discover", json=asked)) == (409, "sessionId")
    resuming = {"last-event-id": first["eventId"]}
    rest = list(events(client.post(f"{API}/discover", json={"url": ROOT}, headers=resuming)))

    assert {e["type"] for e in rest} == {"log", "urls", "pathGroup", "classified", "done"}
    assert (rest[-1]["type"], rest[-1]["reason"]) == ("done", "finished")
    assert list(events(client.get(f"{API}/events?id=1"))) == [first, *rest]
    assert len(client.json(f"{API}/sessions")["items"]) == 1
    assert {visit.headers["user-agent"] for visit in web.log} == {"kyas (given)"}
    assert len(post(client, "sample", **asked, pathGroupId="blog")["sampleIds"]) == 3


@pytest.mark.slow
def test_from_samples_to_a_crawl(client, discovered):
    asked = {"sessionId": discovered}
    assert post(client, "classify", **asked, pathGroupId="/docs/*")["contentDomain"] == "technical"
    post(client, "override", **asked, pathGroupId="docs", domain="skip")
    assert "/docs/*: skip" in post(client, "generate-extractor", **asked)["yaml"]
    made = [check["record"] for check in post(client, "test-sandbox", **asked)["results"]]
    assert [record["content_domain"] for record in made if record] == ["marketing"] * 3
    [check] = post(client, "test-real", **asked, urls=[f"{ROOT}/blog/item-1"])["results"]
    assert check["record"]["headline"] == "Item 1 in blog"

    crawler = post(client, "create-crawler", **asked)
    *running, done = events(client.get(f"{API}/crawl-progress?id={crawler['crawlerId']}"))

    assert {event["type"] for event in running} == {"progress"}
    assert (done["type"], done["state"], done["records"]) == ("done", "finished", {"marketing": 3})
    assert client.json(f"{API}/session", id=discovered)["status"] == "done"
    client.put(f"{API}/crawlers/acme.test/status", json={"status": "paused"})
    assert [each["status"] for each in client.json(f"{API}/blueprints")] == ["paused"]
    assert refusal(client.post(f"{API}/crawlers/acme.test/crawl")) == (422, "crawler_id")


def test_a_blueprints_agent_is_set_and_cleared(client, discovered):
    post(client, "create-crawler", sessionId=discovered, crawl=False)

    def put(blueprint, **body):
        return client.put(f"{API}/blueprints/{blueprint}/agent", json=body)

    assert put("acme.test:technical", agent_slot="docs-bot").json()["agent_slot"] == "docs-bot"
    assert [each["agent_slot"] for each in client.json(f"{API}/blueprints")] == [None, "docs-bot"]
    assert "docs-bot" in client.get(f"/factory/{discovered}").text
    assert refusal(put("acme.test:legal", agent_slot="a")) == (404, "blueprint_id")
    for wrong in ({}, {"agent_slot": " "}, {"agent_slot": "a\nb"}, {"agent_slot": "a" * 201}):
        assert refusal(put("acme.test:technical", **wrong)) == (422, "agent_slot")
    assert put("acme.test:technical", agent_slot=None).json()["agent_slot"] is None


def test_a_session_is_sent_back_with_changes(client, discovered):
    session = client.json(f"{API}/session", id=discovered)
    assert client.put(f"{API}/session", json=session).json() == session

    session["pathGroups"][0]["override"] = "skip"
    session["pathGroups"][1]["override"] = "poetry"
    assert refusal(client.put(f"{API}/session", json=session)) == (422, "pathGroups")
    assert domains(client.json(f"{API}/session", id=discovered))["blog"] == "marketing"
    session["pathGroups"][1] |= {"override": None, "selected": False}
    changed = domains(client.put(f"{API}/session", json=session).json())
    assert (changed["blog"], changed["docs"]) == ("skip", "auto")
    assert refusal(client.put(f"{API}/session", json=session | {"job": "pdbi"})) == (422, "job")


def test_a_request_names_no_private_address_file_or_variable(client, discovered, web, tmp_path):
    for url in (web.origin, web.origin.replace("127.0.0.1", "localhost"), "--set=A=b"):
        assert refusal(client.post(f"{API}/discover", json={"url": url})) == (422, "url")
        assert refusal(client.put(f"{API}/session", json={"url": url})) == (422, "url")
        asked = {"sessionId": discovered, "urls": [url]}
        assert refusal(client.post(f"{API}/test-real", json=asked)) == (422, "urls")
    assert "KYAS_ALLOWED_HOSTS" in client.post("/factory", data={"url": web.origin}).text
    (job := tmp_path / "job.yaml").write_text("name: mine")
    answer = client.post(f"{API}/discover", json={"url": ROOT, "job": str(job)})
    assert "is stored or bundled" in answer.json()["message"]
    for key, value in {"headers": {"x": "${HOME}"}, "sitemaps": [web.origin], "url": "x"}.items():
        asked = {"sessionId": discovered, "site": {key: value}}
        assert refusal(client.post(f"{API}/generate-extractor", json=asked)) == (422, f"site.{key}")
    assert web.log == []


def test_a_name_that_resolves_to_a_private_address_is_refused(store, web, monkeypatch):
    resolve, url = socket.getaddrinfo, web.origin.replace("127.0.0.1", "intranet.test")
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: resolve("127.0.0.1", *a, **k))
    monkeypatch.setenv("no_proxy", "*")
    with dashboard(store) as client:
        for answer in (
            client.post(f"{API}/discover", json={"url": url}),
            client.put(f"{API}/session", json={"url": url}),
        ):
            assert refusal(answer) == (422, "url")
            assert "add intranet.test to KYAS_ALLOWED_HOSTS" in answer.json()["message"]
    with dashboard(store, allowed_hosts=["intranet.test"]) as client:
        assert client.put(f"{API}/session", json={"url": url}).status_code == 200
    assert web.log == []


def test_an_edited_config_is_checked(client, discovered):
    edited = {"groups": {"/blog/": "legal"}, "delay": 2}
    made = post(client, "generate-extractor", sessionId=discovered, site=edited)
    assert made["pathGroups"][0]["blueprint"]["crawlerConfig"]["rateLimit"] == 0.5

    for wrong in (
        {"delay": float("inf")},
        {"selectors": {"a\0": {}}},
        {"groups": {"/a": "poetry"}},
    ):
        body = json.dumps({"sessionId": discovered, "site": wrong})
        kind = {"content-type": "application/json"}
        answer = client.post(f"{API}/generate-extractor", content=body, headers=kind)
        assert refusal(answer) == (422, "site")


def test_an_allowed_host_is_admitted(store, web):
    with dashboard(store, allowed_hosts=["127.0.0.1"]) as client:
        assert client.put(f"{API}/session", json={"url": web.origin}).json()["trusted"] is False


@pytest.mark.slow
def test_private_addresses_are_refused_when_fetching(client, store, web):
    web[f"{ROOT}/"], web[f"{ROOT}/sitemap.xml"] = [redirect(f"{web.origin}/inside")] * 2
    *_, done = events(client.post(f"{API}/discover", json={"url": ROOT}))
    assert "private address" in done["error"]

    # As when a name that was public on the day of the request later leads inside.
    session = client.deps.factory.open(web.origin, trusted=False)
    run_step(store, session, {f"{web.origin}/": page("News", "NewsArticle")})
    post(client, "create-crawler", sessionId=session.id)
    *_, done = events(client.get(f"{API}/crawl-progress?id={session.id}"))
    assert "private address" in done["error"]
    assert [visit.url for visit in web.log if web.origin in visit.url] == []


def test_a_sample_is_shown_as_text(client, discovered):
    [address] = client.page(f"/factory/{discovered}").xpath("//a[text()='Hello']/@href")

    shown = client.page(address)

    assert "<script>alert(1)</script>" in words(shown)
    assert not shown.xpath("//main//script")


def sleeper(errors):
    return subprocess.Popen(
        [sys.executable, "-S", "-c", "import time; time.sleep(60)"], stderr=errors
    )


def test_a_step_that_is_killed_still_ends_its_stream(client, monkeypatch):
    def start(*_, stderr, **__):
        os.kill((child := sleeper(stderr)).pid, signal.SIGKILL)
        return child

    monkeypatch.setattr(client.deps.factory, "start", start)
    sent = list(events(client.post(f"{API}/discover", json={"url": ROOT})))

    assert (sent[-1]["reason"], sent[-1]["step"]) == ("error", "discover")
    assert "killed (signal 9)" in words(client.page("/factory/1"))


def test_children_are_bounded_and_end_with_the_server(monkeypatch):
    monkeypatch.setattr(factory_service, "MAX_CHILDREN", 2)
    family, causes = factory_service.Children(), []
    started = [family.start(key, sleeper, causes.append) for key in "aab"]
    with pytest.raises(BusyError):
        family.start("c", sleeper, causes.append)

    family.close()

    assert (started, causes, "a" in family) == ([True, False, True], [None, None], False)


@pytest.mark.slow
def test_a_stopped_server_leaves_its_discovery_resumable(store, proxied):
    held = threading.Event()
    proxied.update(PAGES | {f"{ROOT}/blog/item-0": lambda _: held.wait(60) and "<p>Late</p>"})
    with dashboard(store, given={"DOWNLOAD_DELAY": "0"}) as client:
        client.post("/factory", data={"url": ROOT})
        wait_until(lambda: proxied.visits("blog/item-0"))
        threading.Timer(1, held.set).start()

    sessions = client.deps.factory.sessions
    assert not sessions.is_busy(1)
    assert sessions.events(1)[-1].data["reason"] == "shutdown"
    run_step(store, sessions.get(1), PAGES)
    assert sessions.get(1).discovery.finished


@pytest.mark.slow
def test_a_curator_makes_a_crawler_and_searches_its_records(chromium, client):
    with browser(chromium, viewport={"width": 360, "height": 740}) as tab:
        tab.set_default_timeout(90_000)
        tab.goto(f"{client.origin}/factory")
        tab.get_by_label("address").fill(ROOT)
        tab.keyboard.press("Enter")
        docs = tab.locator("#group-docs")
        docs.get_by_role("combobox").select_option("skip")
        expect(tab.locator("#group-blog[data-colour=green]")).to_contain_text("JSON-LD")
        docs.get_by_role("button", name="Save").click()
        expect(docs).to_contain_text("your choice")
        tab.get_by_role("button", name="Try the stored samples").click()
        expect(tab.locator("#test")).to_contain_text("3 with a record")
        tab.get_by_role("button", name="Create the crawler").click()
        tab.get_by_text("The crawl is finished").wait_for()
        assert tab.locator("html").evaluate("page => page.scrollWidth") == 360
        tab.get_by_role("link", name="Search the records").click()
        expect(tab.locator(".hits > li")).to_have_count(3)
