"""The address rule: a page on the web must not lead the crawler into the network it runs in."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from kyas.errors import InputError
from kyas.utils.urls import host_of

Address = IPv4Address | IPv6Address

_CARRY_IPV4 = (IPv6Network("64:ff9b::/96"), IPv6Network("::/96"), IPv6Network("::ffff:0:0/96"))


def literal_address(hostname: str) -> Address | None:
    """Return the address that a host name spells in any notation, or None."""
    name = hostname.strip("[]").removesuffix(".").lower()
    if name == "localhost" or name.endswith(".localhost"):
        return IPv4Address("127.0.0.1")
    try:
        return ip_address(name)
    except ValueError:
        pass
    try:
        return IPv4Address(socket.inet_aton(name))
    except (OSError, ValueError):
        return None


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if any(address in network for network in _CARRY_IPV4):
            return is_public(IPv4Address(address.packed[-4:]))
        if address.sixtofour:
            return is_public(address.sixtofour)
        if address.is_site_local:
            return False
    return address.is_global and not address.is_multicast


class NamedHosts:
    """The hosts that the user has named, which may be anywhere."""

    def __init__(self, allowed: Iterable[str] = (), *, trusts_seeds: bool = True) -> None:
        self._trusts_seeds = trusts_seeds  # those that came over HTTP are not the user's own
        self._allowed = {name.lower() for name in allowed}  # no port means every port
        self._seeded: set[str] = set()

    def add(self, host: str) -> None:
        if self._trusts_seeds:
            self._seeded.add(host)

    def __contains__(self, url: str) -> bool:
        host = host_of(url)
        if host and host in self._seeded:
            return True
        return not self._allowed.isdisjoint({host, urlsplit(url).hostname})


def proxy_for(url: str) -> str | None:
    proxy = getproxies().get(urlsplit(url).scheme)
    if not proxy or proxy_bypass(host_of(url)):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def checked_addresses(url: str, named: NamedHosts, proxy: str | None) -> list[str]:
    """Return the checked addresses to connect to, so that no second look-up can differ.

    A proxy does its own look-ups, so behind one only a literal address can be checked."""
    name = urlsplit(url).hostname or ""
    if url in named:
        return [name]
    literal = literal_address(name)
    found = [literal] if literal else []
    if not found and not proxy:
        try:
            answers = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError):
            raise InputError(f"no such host: {name}") from None
        found = [ip_address(answer[4][0]) for answer in answers]
    if not all(map(is_public, found)):
        raise InputError(f"a private address; to allow it, add {name} to KYAS_ALLOWED_HOSTS")
    return [name] if proxy else [str(address) for address in found]
