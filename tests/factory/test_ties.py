from contextlib import closing

import pytest

from kyas.config import Config
from kyas.factory import Factory
from kyas.providers import ExhaustedError, build_pool
from tests.support.company import ROOT, folder, run_step, site
from tests.support.marks import sqlite_only
from tests.support.models import ModelServer, failure

pytestmark = sqlite_only

# Each page of /misc/ is green, so none asks a model by itself; but they do not agree.
MIXED = folder("misc", 5, "APIReference") | folder("misc", 3, "BlogPosting")
PAGES = site(MIXED | folder("blog", 3))


def says(domain):
    return {"domain": domain, "sure": "certain", "reason": "so it reads"}


@pytest.fixture
def factory(store):
    return Factory(store, Config(home=store.home))


@pytest.fixture
def discover(factory, store):
    def run(server=None, pages=PAGES, session=None):
        session = session or factory.open(ROOT)
        if server is None:
            run_step(store, session, pages)
        else:
            with closing(build_pool(server.settings(), None)) as pool:
                run_step(store, session, pages, pool=pool)
        return {group.id: group for group in factory.sessions.get(session.id).path_groups}

    return run


def asked_about(server):
    return sorted(request["messages"][1]["content"].split()[0] for request in server.requests)


def test_a_model_breaks_the_tie_of_an_amber_group_and_a_person_confirms(factory, discover):
    assert 0.55 <= discover()["misc"].detection_confidence < 0.65
    with ModelServer(says("marketing")) as server:
        groups = discover(server)
    assert asked_about(server) == sorted(MIXED)
    misc = groups["misc"]
    assert (misc.detected_domain, misc.colour, misc.domain) == ("marketing", "yellow", "auto")
    assert misc.needs_review
    assert [v.reason for v in misc.votes if v.layer == "model"] == ["so it reads (5 of 5 pages)"]
    assert (groups["blog"].colour, groups["blog"].domain) == ("green", "marketing")
    assert factory.accept(2, "misc").path_groups[0].domain == "marketing"


def test_a_model_alone_makes_no_group_green(discover):
    bare = {f"{ROOT}/misc/{n}": f"<h1>Ferry {n}</h1><p>It sails at noon.</p>" for n in "abcde"}
    with ModelServer(says("events")) as server:
        misc = discover(server, site(bare))["misc"]
    assert asked_about(server) == sorted(bare)
    assert (misc.detected_domain, misc.colour, misc.needs_review) == ("events", "yellow", True)


def test_a_useless_reply_leaves_the_group_as_it_was(discover):
    with ModelServer("I would rather not.") as server:
        assert discover(server)["misc"] == discover()["misc"]
    assert server.requests


def test_a_resumed_discovery_repeats_no_model_call(factory, discover):
    session = factory.open(ROOT)
    with ModelServer(says("marketing"), failure(402)) as server, pytest.raises(ExhaustedError):
        discover(server, session=session)
    with ModelServer(says("marketing")) as server:
        assert discover(server, session=session)["misc"].colour == "yellow"
    assert len(server.requests) == len(MIXED) - 1
