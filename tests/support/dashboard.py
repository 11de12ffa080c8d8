"""The dashboard on 127.0.0.1, in the test's own process."""

import threading
from contextlib import closing, contextmanager

import httpx2
from lxml.html import fromstring
from playwright.sync_api import sync_playwright

from kyas.config import Config
from kyas.pipelines.stored_jobs import open_session
from kyas.web.dependencies import Dependencies
from kyas.web.server import Server, listen
from tests.support.servers import wait_until


class Client(httpx2.Client):
    """Also has the server's `deps`, and its address as `origin`."""

    def json(self, path, **query):
        response = self.get(path, params=query or None)
        assert response.status_code == 200, response.text
        return response.json()

    def page(self, path, **query):
        response = self.get(path, params=query or None, follow_redirects=True)
        assert response.status_code == 200, response.text
        return fromstring(response.text)

    def submit(self, path, **fields):
        response = self.post(path, data=fields, follow_redirects=True)
        assert response.status_code == 200, response.text
        return fromstring(response.text)


@contextmanager
def dashboard(store, token=None, given=None, **settings):
    """`given` are Scrapy's settings, as with `-s`."""
    config = Config(home=store.home, database_url=store.engine.url.render_as_string(), **settings)

    def working(known, stages):
        return open_session(store, config, known, "serve", only=stages)

    deps = Dependencies(store, config, working, given)
    with listen("127.0.0.1", 0) as socket, closing(deps):
        server, origin = Server(deps, token), f"http://127.0.0.1:{socket.getsockname()[1]}"
        (thread := threading.Thread(target=server.run, args=([socket],), daemon=True)).start()
        wait_until(lambda: server.started)
        try:
            with Client(base_url=origin, trust_env=False, timeout=60, verify=False) as client:
                client.deps, client.origin, client.server = deps, origin, server
                yield client
        finally:
            server.handle_exit(0, None)
            thread.join()


@contextmanager
def browser(program, **options):
    """A tab. A script's error, a breach of the policy or a request to elsewhere fails the test."""
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--no-proxy-server"]
        with closing(playwright.chromium.launch(executable_path=program, args=flags)) as chromium:
            tab, faults = chromium.new_context(**options).new_page(), []
            tab.on("pageerror", faults.append)
            tab.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
            tab.on("request", lambda r: "//127.0.0.1:" in r.url or faults.append(r.url))
            yield tab
            assert faults == []


def words(node):
    return " ".join(node.text_content().split())
