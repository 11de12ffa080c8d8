import re
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from kyas.publishing.events.relay import STREAM
from kyas.store import Store
from tests.support.market import Market, day, product, story
from tests.support.servers import Server, free_port, wait_until
from tests.support.web import article, index

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
JOB = ROOT / "demo/shop"


def timeless(text):
    return sorted(re.sub(r" \d{19}$", "", line) for line in text.splitlines())


def test_the_guide_to_prices_works_as_written(kyas, nats):
    port, heard = free_port(), kyas.folder / "heard"
    text = (ROOT / "docs/prices.md").read_text(encoding="utf-8")
    text = text.replace("8300", str(port)).replace("4222", str(nats.port))
    assert (JOB / "job.yaml").read_text() in text
    (kyas.folder / "demo").symlink_to(ROOT / "demo")

    with ExitStack() as stack:
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", text, re.MULTILINE):
            match shlex.split(command):
                case ["python", "demo/shop/serve.py" as script, argument, "&"]:
                    log = kyas.folder / "shop.log"
                    stack.enter_context(Server([sys.executable, script, argument], port, log))
                case ["python", *words, "&"]:
                    options = {"cwd": kyas.folder, "stdout": stack.enter_context(heard.open("w"))}
                    subscriber = subprocess.Popen([sys.executable, *words], **options)
                    stack.enter_context(subscriber)
                    stack.callback(subscriber.kill)
                case ["export", *pairs]:
                    kyas.environment |= dict(pair.split("=") for pair in pairs)
                case ["kyas", *words]:
                    assert timeless(kyas(*words).out) == timeless(shown)
                case ["curl", *_] as words:
                    subprocess.run(words, env=kyas.environment, check=True)
                case words:
                    assert words[0] == "nats-server"  # which the fixture has started
        [expected] = re.findall(r"```text\n(.*?)```", text, re.DOTALL)
        wait_until(lambda: heard.read_text().count("\n") >= 6, "the subscriber")
    assert timeless(heard.read_text()) == timeless(expected)

    assert "3 records" in kyas("reextract", "--full").err
    points = kyas("events", "--format=influx").out
    assert len(points.splitlines()) == len(nats.messages(STREAM)) == 9
    kyas(*shlex.split(command)[1:], KYAS_HOME="new", KYAS_NATS_URL="")
    assert kyas("events", "--format=influx", KYAS_HOME="new").out == points


def test_site_search_keeps_its_events_while_the_broker_is_away(kyas, web, nats):
    dated = '<meta property="article:published_time" content="2024-05-01">'
    web["http://daily.test/"] = index("/blog/dam", "/blog/road")
    web["http://daily.test/blog/dam"] = article("The dam opens", head=dated)
    web["http://daily.test/blog/road"] = article("The road closes")
    kyas.environment["KYAS_NATS_URL"] = nats.url
    with nats.away():
        told = kyas("crawl", "site", "-a", "url=http://daily.test/").err
        assert kyas.attempt("events", "send").status == 1
    assert told.count("Events are kept until they can be sent") == 1
    assert "Not yet sent to NATS: 1" in told
    assert "1 (marketing: no point, as it has no time" in kyas("status").out

    kyas("work")
    [message] = nats.messages(STREAM)
    assert message.subject == "events.site-search.marketing"
    [point] = kyas("events", "--tag", "publisher=daily.test").rows
    assert message.data.decode().count(point["references"]["articleBody"]) == 1


def test_follow_prints_points_as_they_come_and_bad_input_is_refused(kyas):
    with Store(kyas.home) as store:
        market = Market(store)
        market.crawl(1, product("Kettle", 49), story("a", "Dam", day(1), "It opened at noon."))
        following = kyas.start("events", "follow", "--of", "Acme", "--after", 0)
        printed = kyas.folder / ".call-0.out"
        wait_until(lambda: printed.exists() and printed.read_text(), "the first point")
        market.crawl(2, product("Mill", 80, "Bolt"), product("Kettle", 44))
        result = following.stop_when(lambda: printed.read_text().count("\n") > 1, signal.SIGINT)
        [headline] = market.points(measurement="headline")
    assert [row["fields"]["price"] for row in result.rows] == [49, 44]

    [body] = kyas("events", "body", headline.references["body"]).rows
    assert "It opened at noon." in body["value"]
    assert "did you mean 'price'" in kyas.refusal("events", "--measurement", "prices")
    assert "should be a date" in kyas.refusal("events", "--since", "01/02/2024")
    assert "no such action; did you mean 'latest'" in kyas.refusal("events", "latests")
    assert "does not go with" in kyas.refusal("events", "latest", "--since", "2024-02-01")
