import pytest

from kyas.scheduler.buffer import Buffer
from kyas.scheduler.pacing import LONGEST_PAUSE, Pacing


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def test_pauses_grow_with_each_failure_until_the_host_recovers():
    pacing = Pacing(0, 2, clock=(clock := Clock()))

    def pause():
        clock.now += pacing.wait("a") + 1
        for _ in range(2):  # on their way together
            pacing.record_failure("a", "HTTP 503", sent_at=clock.now)
        return pacing.wait("a")

    assert [pause() for _ in range(4)] == [1, 3, 9, 600]
    assert pacing.wait("b") == 0
    pacing.recover("a")
    assert pause() == 1


@pytest.mark.parametrize(("asked", "retry", "last"), [(2, False, 3600), (None, True, 9)])
def test_only_a_host_that_keeps_failing_gets_a_long_pause(asked, retry, last):
    pacing = Pacing(0, 2, clock=(clock := Clock()))
    for _ in range(7):
        clock.now += 10
        assert not pacing.wait("a")
        pacing.record_failure("a", "HTTP 503", clock.now, asked, retry=retry)

    assert pacing.wait("a") == last


def test_no_pause_lasts_for_ever():
    pacing = Pacing(0, 2, clock=Clock())
    pacing.record_failure("a", "HTTP 429", 0, asked=1e30)

    assert pacing.wait("a") == LONGEST_PAUSE


def any_host(_):
    return True


def test_a_request_that_was_never_made_costs_no_delay():
    buffer = Buffer(Pacing(5, 1), 16)
    buffer.sent("a", 100)
    buffer.downloaded("a", timed=True)
    buffer.add("a", 1, "next")

    assert buffer.pop(100, any_host) == "next"


def test_the_buffer_gives_the_best_entry_of_a_host_that_is_ready():
    buffer = Buffer(Pacing(5, 1, {"quick": {"delay": 0}}), 16)
    for host, priority in [("slow", 9), ("slow", 8), ("quick", 1)]:
        buffer.add(host, priority, priority)

    assert buffer.pop(100, any_host) == 9
    buffer.sent("slow", 100)
    buffer.downloaded("slow")
    assert [buffer.pop(101, any_host), buffer.pop(101, any_host)] == [1, None]
    assert buffer.next_ready_at(101) == 105
    assert buffer.pop(105, any_host) == 8
