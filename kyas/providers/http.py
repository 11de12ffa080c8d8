"""The HTTP client beside Scrapy's, and what a failed request means."""

from __future__ import annotations

import json
import logging
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from ssl import SSLContext
from typing import TYPE_CHECKING, Any

from kyas.errors import describe
from kyas.providers.base import UnavailableError
from kyas.providers.keys import MASK, Key

if TYPE_CHECKING:
    import httpx2

MAX_REPLY_BYTES = 32 * 2**20
UNAUTHORISED = frozenset({401, 403, 407, 419})  # 419 is Laravel's expired session


class FaultKind(Enum):
    REQUEST = auto()  # other requests may succeed
    ACCESS = auto()  # a person must correct the credentials or the address
    TEMPORARY = auto()  # the same request may succeed later


def classify(status: int | None, otherwise: FaultKind = FaultKind.REQUEST) -> FaultKind:
    """Return the kind of fault behind an unwanted status, or behind no reply at all (None).

    409 is temporary: it reports the server's state, such as a lock or a concurrent write.
    `otherwise` is for the rarer 4xx, such as 410, which may be about one entry or a whole API."""
    if status is None or status >= 500 or status in {408, 409, 429}:
        return FaultKind.TEMPORARY
    if status < 400 or status in UNAUTHORISED or status in {404, 405}:
        return FaultKind.ACCESS
    return FaultKind.REQUEST if status in {400, 413, 414, 422} else otherwise


def with_query(url: str, parameters: Mapping[str, str | int]) -> str:
    import httpx2

    return str(httpx2.URL(url).copy_merge_params(parameters))


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]  # by names in lower case
    body: bytes
    url: str
    encoding: str

    @property
    def text(self) -> str:
        return self.body.decode(self.encoding, errors="replace")

    def json(self) -> Any:
        return json.loads(self.body)


@dataclass(repr=False)  # which would show the key
class HttpClient:
    """Makes requests within limits of size and time, or raises `UnavailableError`.

    It follows no redirect, so credentials reach only the URL that the caller names."""

    user_agent: str
    timeout: float
    key: Key | None = None
    authorisation: tuple[str, str] | None = None  # the header that carries the key, and its value
    keep_alive: bool = False  # if so, the client must be closed

    def request(self, method: str, url: str, **arguments: Any) -> Reply:
        with self._network_errors(), self._session.stream(method, url, **arguments) as response:
            deadline = time.monotonic() + self.timeout  # not counting an upload
            reply = self._read(response, response.iter_bytes(), MAX_REPLY_BYTES, deadline)
        if len(reply.body) > MAX_REPLY_BYTES:
            raise UnavailableError(f"its reply is over {MAX_REPLY_BYTES >> 20} MiB")
        return reply

    def get_pinned(self, url: str, addresses: Sequence[str], proxy: str | None, size: int) -> Reply:
        """Fetch a crawled URL from the first checked address that answers, with no credentials.

        Reading stops once the body is over `size`. Nothing is decompressed, to bound memory."""
        import httpx2

        with self._network_errors():
            for address in addresses[:-1]:
                with suppress(httpx2.ConnectError):
                    return self._get_at(httpx2.URL(url), address, proxy, size)
            return self._get_at(httpx2.URL(url), addresses[-1], proxy, size)

    def hide(self, text: str) -> str:
        """Mask the key in a message, also as its header encodes it."""
        text = text.replace("\0", "")
        if self.authorisation:
            text = text.replace(self.authorisation[1].rpartition(" ")[2], MASK)
        return self.key.hide_in_error(text) if self.key else text

    def close(self) -> None:
        if session := vars(self).pop("_session", None):
            session.close()

    def _get_at(self, url: httpx2.URL, address: str, proxy: str | None, size: int) -> Reply:
        import httpx2

        deadline = time.monotonic() + self.timeout
        pinned = url.copy_with(host=address, userinfo=b"")
        host = url.netloc.decode()
        headers = {"User-Agent": self.user_agent, "Accept-Encoding": "identity", "Host": host}
        extensions = {} if proxy else {"sni_hostname": url.raw_host.decode()}
        # Hosts at one address must share neither a connection nor cookies.
        transport = httpx2.HTTPTransport(verify=self._tls, proxy=proxy)
        with (
            httpx2.Client(transport=transport, headers=headers, timeout=self.timeout) as client,
            client.stream("GET", pinned, extensions=extensions) as response,
        ):
            if not response.is_success:
                return self._read(response, (), size, deadline)
            if response.headers.get("content-encoding", "identity").lower() != "identity":
                raise UnavailableError("its reply is compressed, which was not asked for")
            return self._read(response, response.iter_raw(), size, deadline)

    def _read(
        self, response: httpx2.Response, chunks: Iterable[bytes], size: int, deadline: float
    ) -> Reply:
        body = bytearray()
        for chunk in chunks:
            body += chunk
            if len(body) > size:
                break
            if time.monotonic() > deadline:  # a trickle of bytes never meets the read timeout
                raise UnavailableError(f"no reply in {self.timeout:g} s")
        headers = dict(response.headers)
        encoding = response.encoding or "utf-8"
        return Reply(response.status_code, headers, bytes(body), str(response.url), encoding)

    @contextmanager
    def _network_errors(self) -> Iterator[None]:
        import httpx2

        try:
            yield
        except httpx2.TimeoutException:
            raise UnavailableError(f"no reply in {self.timeout:g} s") from None
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
            raise UnavailableError(f"out of reach ({self.hide(describe(error))})") from None

    @cached_property
    def _session(self) -> httpx2.Client:
        import httpx2

        headers = {"User-Agent": self.user_agent}
        if self.authorisation:
            headers.update([self.authorisation])
        limits = httpx2.Limits(max_keepalive_connections=None if self.keep_alive else 0)
        return httpx2.Client(headers=headers, timeout=self.timeout, verify=self._tls, limits=limits)

    @cached_property
    def _tls(self) -> SSLContext:
        import httpx2

        logging.getLogger("httpcore2").setLevel(logging.WARNING)  # it logs headers
        return httpx2.create_ssl_context()
