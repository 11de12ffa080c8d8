import time
from types import SimpleNamespace

from kyas.scheduler.rounds import Sampling

DAY = 86400


def lease(n, **changes):
    usual = {"outcome": "read", "role": "page", "depth": 1, "due": False, "fetched_at": time.time()}
    return SimpleNamespace(url=f"http://a.test/{n}", **usual | changes)


def after(unchanged, changed=0, round_number=2):
    sampling = Sampling(30 * DAY, round_number)
    for n in range(changed + unchanged):
        sampling.observe(lease(n), changed=n < changed)
    return sampling


def test_sampling_begins_when_over_nine_in_ten_of_fifty_are_unchanged():
    assert not after(49).active
    assert not after(45, changed=5).active
    assert after(46, changed=4).active


def test_every_page_comes_up_within_ten_rounds():
    assert sum(not after(50, round_number=n).skips(lease(7)) for n in range(10)) == 1


def test_sampling_never_skips_what_is_new_due_or_old():
    kinds = [{"outcome": None}, {"due": True}, {"fetched_at": time.time() - 31 * DAY}]
    sampling = after(50)

    assert not any(sampling.skips(lease(n, **kind)) for n in range(20) for kind in kinds)


def test_sampling_ends_when_a_sampled_page_has_changed():
    sampling = after(50)

    assert sampling.observe(lease(1), changed=True)
    for n in range(100):
        sampling.observe(lease(n), changed=False)
    assert not sampling.active
