import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from kyas.errors import InputError
from kyas.providers.broker import Broker, BrokerError
from tests.support.nats import Nats


def test_threads_share_a_broker_that_comes_back(nats):
    def publish(_):
        return broker.call(lambda jetstream: jetstream.publish("a.b")).seq

    with Broker(nats.url) as broker, ThreadPoolExecutor(4) as threads:
        broker.stream("A", ["a.>"])
        with nats.away(), pytest.raises(BrokerError, match=nats.url):
            publish(0)
        assert sorted(threads.map(publish, range(8))) == list(range(1, 9))
        with pytest.raises(BrokerError, match="subjects overlap"):
            broker.stream("B", ["a.b"])


@pytest.mark.usefixtures("nats")
@pytest.mark.parametrize(
    ("options", "cause"),
    [((), "JetStream is off"), (("-js", "--user", "u", "--pass", "p"), "Authorization Violation")],
)
def test_a_refusal_names_its_cause_and_not_the_password(tmp_path, options, cause):
    with (
        Nats(shutil.which("nats-server"), tmp_path / "other", options) as server,
        Broker(server.url.replace("//", "//u:secret@")) as broker,
        pytest.raises(BrokerError, match=cause) as refusal,
    ):
        broker.stream("A", ["a.>"])
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    "url", ["localhost", "http://localhost", "nats://", "nats://a:b", "nats://["]
)
def test_a_wrong_url_is_refused(url):
    with pytest.raises(InputError, match="KYAS_NATS_URL: not a URL"):
        Broker(url)
