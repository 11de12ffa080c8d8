"""The rule alone; nothing here is looked up or contacted."""

import pytest

from kyas.utils.addresses import NamedHosts, is_public, literal_address

LOOPBACK = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 localhost App.LocalHost. [::1]"
INNER = (
    "0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 100.64.0.1 169.254.0.7 224.0.0.1 [fe80::1] [fd00::1]"
)
WRAPPED = "[::ffff:10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::]"


@pytest.mark.parametrize("host", f"{LOOPBACK} {INNER} {WRAPPED}".split())
def test_a_private_address_is_known_however_it_is_spelt(host):
    assert not is_public(literal_address(host))


@pytest.mark.parametrize("host", ["93.184.216.34", "172.32.0.1", "[2606:2800:220:1::1]"])
def test_other_addresses_are_public(host):
    assert is_public(literal_address(host))


def test_a_host_name_is_not_a_literal_address():
    assert literal_address("localhost.example.test") is None


def test_a_setting_names_every_port_and_a_seed_only_its_own():
    named = NamedHosts(["Wiki.test", "docs.test:81"])
    named.add("seed.test:8000")

    assert "http://wiki.test:9/" in named
    assert "http://docs.test:81/" in named
    assert "http://seed.test:8000/a" in named
    assert "http://docs.test/" not in named
    assert "http://seed.test:8001/" not in named
