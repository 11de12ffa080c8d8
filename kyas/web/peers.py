"""Tells which user of this machine has made a connection, from Linux's table of sockets."""

import os
import struct
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

Endpoint = tuple[str, int]

IPV4_SOCKETS = Path("/proc/net/tcp")
IPV6_SOCKETS = Path("/proc/net/tcp6")


def can_tell_users() -> bool:
    return os.access(IPV4_SOCKETS, os.R_OK)


def user_of(client: Endpoint, server: Endpoint) -> int | None:
    """Return the id of the user who holds the client's end of a connection, or None."""
    for table, version in ((IPV4_SOCKETS, 4), (IPV6_SOCKETS, 6)):
        ends = [_spell(client, version), _spell(server, version)]
        with suppress(OSError), table.open() as rows:
            for row in map(str.split, rows):
                # A closed socket has no inode, and is listed as root's whoever had it.
                if row[1:3] == ends and row[9] != "0":
                    return int(row[7])
    return None


def _spell(endpoint: Endpoint, version: int) -> str:
    """Spell an endpoint as a table does: in hexadecimal words of the machine's byte order."""
    host, port = endpoint
    address = ip_address(host)
    if version == 6 and isinstance(address, IPv4Address):
        address = IPv6Address(f"::ffff:{address}")
    words = "".join(f"{word:08X}" for (word,) in struct.iter_unpack("=I", address.packed))
    return f"{words}:{port:04X}"
