import pytest

from kyas.utils.http import parse_retry_after


@pytest.mark.parametrize(
    ("value", "seconds"),
    [
        (" 120 ", 120),
        ("1.5", 1.5),
        ("Mon, 02 Jan 2023 10:00:30 GMT", 30),
        ("Monday, 02-Jan-23 10:00:30 GMT", 30),
        ("Mon Jan  2 10:00:30 2023", 30),
        ("Mon, 02 Jan 2023 09:00:00 GMT", 0),
        ("-5", None),
        ("²", None),
        ("", None),
    ],
)
def test_retry_after_counts_from_the_hosts_own_clock(value, seconds):
    assert parse_retry_after(value, date="Mon, 02 Jan 2023 10:00:00 GMT") == seconds
