from kyas.frontier.robots import MAX_BYTES, rules_text


def test_a_byte_order_mark_is_not_part_of_the_first_line():
    for encoding in ("utf-8-sig", "utf-16"):
        assert rules_text("User-agent: *".encode(encoding)) == "User-agent: *"


def test_the_size_limit_leaves_no_half_rule():
    body = b"#" * (MAX_BYTES - 12) + b"\nDisallow: /private/"

    assert "Disallow" not in rules_text(body)
