import pytest
from protego import Protego

from kyas.utils.robots import MAX_BYTES, rules_text

CLOSED = "User-agent: *\nDisallow: /"


def allows(body):
    return Protego.parse(rules_text(body, "kyas")).can_fetch("http://a.test/page", "kyas")


@pytest.mark.parametrize(
    "body", [CLOSED.encode("utf-8-sig"), CLOSED.encode("utf-16"), b"\xef\xbb" + CLOSED.encode()]
)
def test_a_byte_order_mark_is_not_part_of_the_first_line(body):
    assert not allows(body)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "ours"), [("KYAS", True), ("kyas/1.0 # us", True), ("ky", False), ("kyas-2", False)]
)
def test_a_group_is_ours_by_its_whole_product_token(name, ours, end):
    assert allows(f"{CLOSED}\nUser-agent: {name}\nAllow: /".replace("\n", end).encode()) is ours


def test_the_size_limit_leaves_no_half_rule():
    assert allows(b"#" * (MAX_BYTES - len(CLOSED) - 1) + f"\n{CLOSED}private/".encode())
