import json
from contextlib import closing

import pytest

from kyas.matching.entities import merging
from kyas.providers.broker import Broker
from kyas.publishing.db import event_streams
from kyas.publishing.events.relay import STREAM, Relay
from tests.support.market import Market, product
from tests.support.marks import sqlite_only
from tests.support.servers import wait_until

pytestmark = sqlite_only


def send(store, nats):
    with closing(Relay(store, nats.url)) as relay:
        relay.drain()
        assert relay.problem is None
    return relay.sent


def heard(nats):
    messages = nats.messages(STREAM)
    return [(m.subject.rpartition(".")[2], json.loads(m.data)["fields"]["price"]) for m in messages]


@pytest.mark.slow
def test_a_broker_outage_loses_nothing(store, nats, caplog):
    market = Market(store)
    with closing(Relay(store, nats.url)) as relay:
        market.crawl(1, product("Kettle", 49))
        relay.drain()
        with nats.away():
            for number in (2, 3):
                market.crawl(number, product("Kettle", number))
                relay.drain()
        relay.drain()
    assert heard(nats) == [("acme", 49), ("acme", 2), ("acme", 3)]
    assert len(caplog.messages) == 1
    assert (relay.sent, send(store, nats)) == (3, 0)


@pytest.mark.slow
def test_a_batch_cut_short_is_not_repeated_after_the_brokers_window(store, nats, monkeypatch):
    async def has_forgotten(jetstream):
        return not (await jetstream.publish("events.probe", headers=probe)).duplicate

    def die(*_):
        raise KeyError

    market, probe = Market(store), {"Nats-Msg-Id": "probe"}
    market.crawl(1, product("Kettle", 49))
    with Broker(nats.url) as broker:
        broker.stream(STREAM, ["events.>"], duplicate_window=0.1)
        with monkeypatch.context() as patch:
            patch.setattr(event_streams, "end", die)
            with pytest.raises(KeyError):
                send(store, nats)
        assert broker.call(has_forgotten)
        wait_until(lambda: broker.call(has_forgotten))
    market.crawl(2, product("Kettle", 44))
    assert send(store, nats) == 1
    assert sum(message.subject != "events.probe" for message in nats.messages(STREAM)) == 2


@pytest.mark.slow
def test_after_a_merge_both_names_go_to_one_subject_and_a_new_stream_gets_all(store, nats):
    market = Market(store)
    market.crawl(1, product("Kettle", 49, "Acme Ltd."), product("Pot", 24, "Acme"))
    send(store, nats)
    merging.merge(store, "Acme Ltd", "Acme")
    market.crawl(2, product("Kettle", 44, "Acme Ltd."))
    send(store, nats)
    assert heard(nats) == [("acme_ltd", 49), ("acme", 24), ("acme", 44)]

    with Broker(nats.url) as broker:
        broker.call(lambda jetstream: jetstream.delete_stream(STREAM))
    send(store, nats)
    assert heard(nats) == [("acme", 49), ("acme", 24), ("acme", 44)]
