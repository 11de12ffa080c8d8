"""A shop on 127.0.0.1 whose prices move on to the next day with `POST /tomorrow`."""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from hashlib import sha256
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

# By path: name, maker, description, and the price on each day.
PRODUCTS = {
    "/p/kettle": ("Copper kettle", "Acme", "It holds two litres.", ["49.00", "49.00", "44.50"]),
    "/p/teapot": ("Stoneware teapot", "Acme", "It pours six cups.", ["24.00", "26.50", "26.50"]),
    "/p/grinder": (
        "Coffee grinder",
        "Bolt & Co.",
        "It has steel burrs.",
        ["80.00", "80.00", "72.00"],
    ),
}
DAYS = 3


def page(title: str, body: str) -> str:
    head = f'<!doctype html><html lang="en"><title>{escape(title)}</title>'
    return f"{head}<main><h1>{escape(title)}</h1>{body}</main></html>"


def home() -> str:
    links = (f'<li><a href="{path}">{name}</a></li>' for path, (name, *_) in PRODUCTS.items())
    return page("The kitchen shop", f"<ul>{''.join(links)}</ul>")


def product(path: str, day: int) -> str:
    name, maker, description, prices = PRODUCTS[path]
    markup = {
        "@context": "https://schema.org",
        "@type": "Product",
        "name": name,
        "brand": {"@type": "Brand", "name": maker},
        "offers": {"@type": "Offer", "price": prices[day], "priceCurrency": "EUR"},
    }
    text = f"<p>Made by {escape(maker)}. {description}</p><p>€{prices[day]}</p>"
    return page(name, f'{text}<script type="application/ld+json">{json.dumps(markup)}</script>')


class Shop(BaseHTTPRequestHandler):
    day = 0

    def do_GET(self) -> None:
        if self.path != "/" and self.path not in PRODUCTS:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        html = home() if self.path == "/" else product(self.path, Shop.day)
        etag = f'"{sha256(html.encode()).hexdigest()[:16]}"'
        if self.headers["If-None-Match"] == etag:
            self._answer(HTTPStatus.NOT_MODIFIED, "", ETag=etag)
        else:
            self._answer(HTTPStatus.OK, html, ETag=etag)

    def do_POST(self) -> None:
        if self.path != "/tomorrow":
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        Shop.day = (Shop.day + 1) % DAYS
        self._answer(HTTPStatus.OK, f"It is day {Shop.day + 1}.\n")

    def _answer(self, status: HTTPStatus, body: str, **headers: str) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": "text/html; charset=utf-8", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_: Any) -> None:
        pass


if __name__ == "__main__":
    port = int(sys.argv[1]) if sys.argv[1:] else 8300
    with ThreadingHTTPServer(("127.0.0.1", port), Shop) as server, suppress(KeyboardInterrupt):
        server.serve_forever()
