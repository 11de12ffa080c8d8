"""Refuses requests from other sites and, without the token, from other machines and users."""

import hmac
import os
from collections.abc import Awaitable, Callable
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kyas.web import peers
from kyas.web.errors import RefusalError, refusal

COOKIE = "kyas_session"
MAX_BODY = 1024 * 1024
IN_PROCESS = ("in-process", 0)  # the client of a request that the server makes to itself
_OPEN_PATHS = ("/login", "/healthz", "/static/")
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",  # with none at all, a form's Origin would be null
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def cookie_value(token: str) -> str:
    """Return the cookie value that a browser keeps in place of the token."""
    return hmac.new(token.encode(), b"session", sha256).hexdigest()


def is_equal(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        answer: Callable[..., Awaitable[None]]
        try:
            answer = self._check(request) or self._app
        except RefusalError as error:
            answer = refusal(request, error)
        return await answer(scope, _limited(receive), send_guarded)

    def _check(self, request: Request) -> Response | None:
        host, path = request.headers.get("host", ""), request.scope["path"]
        # Stops DNS rebinding. A token stops it too, as the attacker's name gets no cookie.
        if not (self._token or is_loopback(_hostname(host))):
            raise RefusalError(403, "this server answers only as localhost", "Host")
        _check_origin(request, host)
        is_open = path.startswith(_OPEN_PATHS)
        if not (self._token or is_open or _is_from_owner(request.scope)):
            raise RefusalError(403, "without KYAS_TOKEN, this server answers only its own user")
        if self._token and not is_open and not self._has_token(request):
            if request.method == "GET" and not path.startswith("/api/"):
                wanted = f"{path}?{request.url.query}" if request.url.query else path
                return RedirectResponse(f"/login?next={quote(wanted, safe='')}", 303)
            raise RefusalError(401, "send KYAS_TOKEN as `Bearer TOKEN`", "Authorization")
        for name, value in [("path", path), *request.query_params.multi_items()]:
            if "\0" in value:
                raise RefusalError(422, "holds a NUL character", name)
        return None

    def _has_token(self, request: Request) -> bool:
        assert self._token
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return is_equal(given.strip(), self._token)
        return is_equal(request.cookies.get(COOKIE, ""), cookie_value(self._token))


def _is_from_owner(scope: Scope) -> bool:
    """Return whether a request comes from the server's own user, or from root."""
    client, server = scope.get("client"), scope.get("server")
    if client == IN_PROCESS:
        return True
    if client is None or server is None:  # the connection is gone
        return False
    return peers.user_of(client, server) in {os.geteuid(), 0}


def _hostname(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _check_origin(request: Request, host: str) -> None:
    """Refuse a request from another site, unless it is a link to a page."""
    origin = request.headers.get("origin")
    if origin is not None and origin.partition("://")[2].lower() != host.lower():
        raise RefusalError(403, "requests from other sites are refused", "Origin")
    if request.headers.get("sec-fetch-site", "none") in {"same-origin", "none"}:
        return
    opens_page = request.method == "GET" and request.headers.get("sec-fetch-dest") == "document"
    if not opens_page or request.scope["path"].startswith("/api/"):
        raise RefusalError(403, "requests from other sites are refused", "Sec-Fetch-Site")


def _limited(receive: Receive) -> Receive:
    size = 0

    async def limited() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY:
            raise RefusalError(413, f"is larger than {MAX_BODY >> 20} MiB", "body")
        return message

    return limited
