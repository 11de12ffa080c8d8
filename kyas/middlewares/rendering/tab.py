"""One page in the browser, from its first request until it has settled."""

import asyncio
import time
from base64 import b64encode
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error, Page
from scrapy.http import Response

from kyas.documents.shells import FULL_TEXT, MIN_GAIN
from kyas.middlewares.failures import RenderingError
from kyas.middlewares.rendering.traffic import Traffic

# Seconds without a change to the text or a request, after which a page is taken as it is.
QUIET = 0.3
QUIET_IF_EMPTY = 2.0  # if it has shown nothing yet, and may be waiting for a timer
LINGER = 10.0  # without a change to the text alone, for some pages never stop asking
_POLL = 0.1

_TEXT_LENGTH = """() => {
    if (document.readyState == "loading") return -1;
    const inShadows = root => [...root.querySelectorAll("*")].reduce(
        (sum, {shadowRoot}) => shadowRoot ? sum + shown(shadowRoot) + inShadows(shadowRoot) : sum, 0
    );
    const shown = root => [...root.childNodes]
        .filter(node => node.localName != "style")
        .reduce((sum, node) => sum + (node.innerText ?? node.data ?? "").length, 0);
    return (document.body?.innerText.length ?? 0) + inShadows(document);
}"""
# A page with shadow roots is copied as it is shown: each root in its host, each slot filled.
_HTML = """limit => {
    const inert = document.implementation.createHTMLDocument();
    const copy = (node, parent) => {
        if (node.localName == "style" && node.getRootNode() != document) return;
        const isSlot = node instanceof HTMLSlotElement;
        const own = isSlot ? parent : parent.appendChild(inert.importNode(node));
        const assigned = isSlot ? node.assignedNodes() : [];
        const children = assigned.length ? assigned : (node.shadowRoot ?? node).childNodes;
        for (const child of children) copy(child, own);
        return own;
    };
    document.querySelectorAll("noscript").forEach(node => node.remove());
    let root = document.documentElement;
    if ([...document.querySelectorAll("*")].some(node => node.shadowRoot)) {
        root = copy(root, inert.createDocumentFragment());
    }
    const html = "<!doctype html>" + (root?.outerHTML ?? "");
    return limit && html.length > limit ? null : html;
}"""
_NOT_PASSED_ON = {b"content-encoding", b"content-length", b"transfer-encoding", b"alt-svc"}


class Tab:
    """Loads a page and waits until its text stops changing.

    Requests are caught through the DevTools protocol, since Playwright's own routes let the hops
    of a redirect pass unseen and waive the browser's cross-origin checks.
    """

    def __init__(self, page: Page, traffic: Traffic) -> None:
        self._page = page
        self._traffic = traffic
        self._answering: set[asyncio.Task[None]] = set()
        self._crashed = False
        page.on("crash", self._crash)
        page.on("popup", _close)

    async def show(self, url: str, shown: int, seconds: float, max_size: int) -> str:
        """Return the HTML of a page that has `shown` characters of text without its scripts."""
        session = await self._page.context.new_cdp_session(self._page)
        frame = (await session.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]

        def paused(event: dict[str, Any]) -> None:
            task = asyncio.ensure_future(self._answer(session, event, event["frameId"] == frame))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

        session.on("Fetch.requestPaused", paused)
        try:
            await session.send("Fetch.enable")
            await self._page.goto(url, wait_until="commit", timeout=0)
            await self._settle(min(shown + MIN_GAIN, FULL_TEXT), time.monotonic() + seconds)
            html = "" if self._traffic.leads_to else await self._page.evaluate(_HTML, max_size)
        finally:
            session.remove_listener("Fetch.requestPaused", paused)
            for task in self._answering:
                task.cancel()
        if not isinstance(html, str):
            raise RenderingError("larger than DOWNLOAD_MAXSIZE once rendered")
        return html

    async def _settle(self, wanted: int, deadline: float) -> None:
        length, changed_at = -1, time.monotonic()
        while not self._traffic.leads_to:
            await asyncio.sleep(_POLL)
            latest, now = await self._text_length(), time.monotonic()
            if latest != length or latest < 0:
                length, changed_at = latest, now
            filled, still = length >= wanted, now - changed_at
            if min(still, self._traffic.idle_for) >= (QUIET if filled else QUIET_IF_EMPTY):
                return
            if now > deadline or (filled and still >= LINGER):
                self._traffic.give_up()
                return

    async def _text_length(self) -> int:
        try:
            length = await self._page.evaluate(_TEXT_LENGTH)
        except Error:
            if self._crashed or self._page.is_closed():
                raise
            return -1  # it is reloading
        return length if isinstance(length, int) else 0

    async def _answer(self, session: CDPSession, event: dict[str, Any], main: bool) -> None:
        response = None
        with suppress(ValueError):  # a URL that Scrapy does not take
            response = await self._traffic.answer(
                event["request"], event["resourceType"], main=main
            )
        which = {"requestId": event["requestId"]}
        with suppress(Error):  # the page has dropped the request, or is gone
            if response is not None:
                with suppress(Error):  # a status or a header that the browser does not take
                    await session.send("Fetch.fulfillRequest", which | _fulfilment(response))
                    return
            await session.send("Fetch.failRequest", which | {"errorReason": "Aborted"})

    def _crash(self, _: Page) -> None:
        self._crashed = True


async def _close(popup: Page) -> None:
    with suppress(Error):
        await popup.close()


def _fulfilment(response: Response) -> dict[str, Any]:
    headers = b"\0".join(
        name + b": " + value
        for name, values in response.headers.items()
        if name.lower() not in _NOT_PASSED_ON
        for value in values
    )
    return {
        "responseCode": response.status,
        "responsePhrase": "-",
        "binaryResponseHeaders": b64encode(headers).decode(),
        "body": b64encode(response.body).decode(),
    }
