"""One spelling for each URL, changing nothing that a server would answer differently."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Callable
from functools import cache, lru_cache
from string import ascii_letters, digits
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

import idna

if TYPE_CHECKING:
    from tldextract import TLDExtract

MAX_URL_LENGTH = 2048

_DEFAULT_PORTS = {"http": 80, "https": 443}
_PARTS = re.compile(r"(?:([A-Za-z][A-Za-z0-9+.-]*):)?(?://([^/?#]*))?([^?#]*)(?:\?([^#]*))?")
_AUTHORITY = re.compile(r"(\[[^\]]+\]|[^:]+)(?::([0-9]{0,8}))?")
_HOST = re.compile(r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*")
_NUMERIC_HOST = re.compile(r"(?:.*\.)?(?:[0-9]+|0x[0-9a-f]*)")
_TO_RESPELL = re.compile(r"%[0-9A-Fa-f]{2}|%|[^A-Za-z0-9._~!$&'()*+,;=:@/?\[\]%-]+")
_UNRESERVED = frozenset(ascii_letters + digits + "._~-")
_PADDING = "".join(map(chr, range(0x21))) + "\xa0\ufeff"
_LINE_BREAKS = re.compile(r"[\t\r\n]")
# A bare `#/` or `#!` is the application's own page, and `#/?x` only carries a parameter.
_ROUTE = re.compile(r"(?:!/?|/)[^#/?\s\x00-\x20\ufeff][^#]*")
_PATH_SESSION = re.compile(r";(?:jsessionid|phpsessid|sessionid)=[^/;]*", re.IGNORECASE)
_NOISE_KEY = re.compile(
    r"utm_\w+|mtm_\w+|pk_(?:campaign|kwd|source|medium)|(?:fb|g|d|y|tw|tt)clid|msclkid"
    r"|[gw]braid|gclsrc|gad_source|srsltid|igshid|mc_[ce]id|_ga|_gl|_hsenc|_hsmi|mkt_tok"
    r"|phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid",
    re.IGNORECASE,
)
# These names also number stories and conference sessions, so the value must look random.
_SESSION_PAIR = re.compile(
    r"(?:sid|sess|sessid|session|session_?id)=(?=.*[a-z])(?=.*\d)[a-z0-9]{12,}"
    r"|(?:s|sid|sess|sessid|session|session_?id)=[0-9a-f]{32}"
    r"|(?:sessid|session_?id)=[a-z0-9]{12,}",
    re.IGNORECASE,
)
_MEDIA = re.compile(
    r"\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|heic|psd|eps|mp[34g]|mpeg|m4[av]|aac|wav|flac"
    r"|og[gav]|opus|wm[av]|avi|mov|mkv|webm|flv|3gp|swf|zip|rar|7z|tar|t?gz|bz2|xz|zst|iso|dmg|exe"
    r"|msi|apk|deb|rpm|jar|whl|bin|css|m?js|woff2?|ttf|otf|eot|docx?|xlsx?|pptx?|od[tsp]|epub)$",
    re.IGNORECASE,
)


def normalise(url: str, base: str | None = None) -> str | None:
    """Return the absolute, normal form of `url`, or None if it is not a usable http(s) URL."""
    return resolver(base)(url)


@lru_cache(maxsize=64)
def resolver(base: str | None) -> Callable[[str], str | None]:
    """Bind `normalise` to one base, for the many links of a page."""
    page = _resolve(base, None) if base else None
    origin = page[: page.index("/", 8)] if page else None

    def resolve(url: str) -> str | None:
        if len(url) > 2 * MAX_URL_LENGTH:
            return None
        # With no more of the base than matters, a site's menus are resolved once, not once a page.
        if url.startswith("/"):
            return _resolve(url, origin)
        return _resolve(url, None if url.startswith(("http://", "https://")) else page)

    return resolve


def host_of(url: str) -> str:
    """Return the host with any non-default port, or "" if the URL has none."""
    scheme, authority, _, _ = _split(url)
    return _authority(scheme or "", authority or "") or ""


def site_of(url: str) -> str:
    """Return the registrable domain. An address or a bare name is its own site, with its port."""
    return _site(host_of(url))


def is_route(url: str) -> bool:
    """Return whether a URL names a route of a single-page application, by `#/` or `#!`."""
    return "#" in url and _ROUTE.match(url.partition("#")[2]) is not None


def without_anchor(url: str) -> str:
    """Drop a fragment that is only a place in a page, and keep a route."""
    address, _, fragment = url.partition("#")
    route = _ROUTE.match(fragment)
    return f"{address}#{route[0]}" if route else address


def is_media_url(url: str) -> bool:
    return _MEDIA.search(_split(url)[2]) is not None


def is_pdf_url(url: str) -> bool:
    return _split(url)[2].lower().endswith(".pdf")


def _split(url: str) -> tuple[str | None, str | None, str, str | None]:
    match = _PARTS.match(url)
    assert match  # every part is optional
    return match[1].lower() if match[1] else None, match[2], match[3], match[4]


@lru_cache(maxsize=16384)
def _resolve(url: str, base: str | None) -> str | None:
    url, _, route = without_anchor(_LINE_BREAKS.sub("", url).strip(_PADDING)).partition("#")
    url = url.rstrip(_PADDING)
    before, mark, after = url.partition("?")
    scheme, authority, path, query = _split(before.replace("\\", "/") + mark + after)
    if base:
        base_scheme, base_authority, base_path, base_query = _split(base)
        scheme = scheme or base_scheme
        if authority is None and scheme == base_scheme:
            authority = base_authority
            if not path:
                path = base_path
                query = base_query if query is None else query
            elif not path.startswith("/"):
                path = base_path[: base_path.rfind("/") + 1] + path
    host = _authority(scheme, authority or "") if scheme in _DEFAULT_PORTS else None
    if not host:
        return None
    path = _without_dots(_PATH_SESSION.sub("", _TO_RESPELL.sub(_respell, path))) or "/"
    query = _without_noise(_TO_RESPELL.sub(_respell, query)) if query else None
    result = f"{scheme}://{host}{path}?{query}" if query else f"{scheme}://{host}{path}"
    if route:
        result += f"#{_TO_RESPELL.sub(_respell, route.rstrip(_PADDING))}"
    return result if len(result) <= MAX_URL_LENGTH else None


@lru_cache(maxsize=16384)
def _authority(scheme: str, authority: str) -> str | None:
    match = _AUTHORITY.fullmatch(authority.rpartition("@")[2])
    if not match:
        return None
    try:
        host = _host(match[1])
    except ValueError:
        return None
    port = int(match[2]) if match[2] else None
    if port is None or port == _DEFAULT_PORTS.get(scheme):
        return host
    return f"{host}:{port}" if 0 < port < 65536 else None


def _host(name: str) -> str:
    if name.startswith("["):
        return f"[{ipaddress.IPv6Address(name[1:-1]).compressed}]"
    name = unquote(name).lower()
    if not name.isascii():
        name = idna.encode(name, uts46=True).decode()
    name = name.removesuffix(".")
    if len(name) > 253 or not _HOST.fullmatch(name):
        raise ValueError(name)
    # Octal, hexadecimal and short addresses are refused: they would hide where a link leads.
    return str(ipaddress.IPv4Address(name)) if _NUMERIC_HOST.fullmatch(name) else name


def _respell(match: re.Match[str]) -> str:
    found = match[0]
    if len(found) == 3 and found[0] == "%":
        character = chr(int(found[1:], 16))
        return character if character in _UNRESERVED else found.upper()
    return quote(found, safe="", errors="replace")


def _without_dots(path: str) -> str:
    if "/." not in path:
        return path
    kept: list[str] = []
    segments = path.split("/")[1:]
    for segment in segments:
        if segment == "..":
            del kept[-1:]
        elif segment != ".":
            kept.append(segment)
    if segments[-1] in (".", ".."):
        kept.append("")
    return "/" + "/".join(kept)


def _without_noise(query: str) -> str:
    return "&".join(
        pair
        for pair in query.split("&")
        if pair
        and not _NOISE_KEY.fullmatch(pair.partition("=")[0])
        and not _SESSION_PAIR.fullmatch(pair)
    )


@lru_cache(maxsize=16384)
def _site(host: str) -> str:
    name = host.partition(":")[0]
    if "." not in name or name.startswith("[") or _NUMERIC_HOST.fullmatch(name):
        return host
    # Blogger serves each blog under every country's domain.
    parts = suffix_list()(re.sub(r"\.blogspot(?:\.[a-z]{2,3}){1,2}$", ".blogspot.com", name))
    if parts.suffix:
        return parts.top_domain_under_public_suffix or name
    return ".".join(name.split(".")[-2:])


@cache
def suffix_list() -> TLDExtract:
    from tldextract import TLDExtract

    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


def without_port(host: str) -> str:
    return host[1 : host.index("]")] if host.startswith("[") else host.partition(":")[0]
