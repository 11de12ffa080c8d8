"""Whatever is sent to any route of the OpenAPI document, the answer is no 5xx."""

import os
from contextlib import closing

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from kyas.web import factory_service
from tests.support.company import ROOT, folder, run_step, site
from tests.support.dashboard import dashboard
from tests.support.library import REDEFINED, page
from tests.support.market import Market, product
from tests.support.press import Press

pytestmark = pytest.mark.slow

# More of them also brings in PostgreSQL, and lets the factory's children start.
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "0"))
PAGES = site(folder("blog", 2))


@pytest.fixture(params=["sqlite", "postgresql"] if EXAMPLES else ["sqlite"])
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None


@pytest.fixture
def client(store, proxied, monkeypatch):
    monkeypatch.setattr(factory_service, "MAX_CHILDREN", 1 if EXAMPLES else 0)
    proxied.update(PAGES)
    with dashboard(store, given={"DOWNLOAD_DELAY": "0"}) as served:
        yield served


@pytest.fixture
def known(client, store, library):
    """By field, values that are in the store, so that requests get past its look-ups."""
    library.add(page("a", REDEFINED))
    Press(store).crawl("Alex Doe", "A. Doe")
    Market(store).crawl(1, product("Kettle", 49))
    factory = client.deps.factory
    run_step(store, session := factory.open(ROOT, trusted=False), PAGES)
    factory.create(session.id)
    entry, people = library.entry, ["Alex Doe", "A. Doe"]
    return {
        **dict.fromkeys(["sessionId", "objectID", "run_id", "series_id", "number"], (1,)),
        **dict.fromkeys(["entry_id", "value"], (entry["entry_id"],)),
        **dict.fromkeys(["decision_id", "trace_id"], (entry["decision_id"],)),
        **dict.fromkeys(["entity", "alias", "into"], people),
        "id": [1, entry["entry_id"]],
        "job": client.json("/api/jobs"),
        "url": [ROOT],
        "urls": [list(PAGES)[:1]],
        "pathGroupId": ["blog", "/blog/item-0"],
        "domain": ["skip", "legal"],
        "crawler_id": ["acme.test"],
        "blueprint_id": ["acme.test:marketing"],
        "sample_id": [sample.id for sample in factory.sessions.samples(session.id).values()],
        "of": ["Acme"],
        "tag": ["company=Acme"],
        "where": ["mode=shadow"],
    }


def test_no_request_makes_the_server_fail(client, known):
    schema = schemathesis.openapi.from_dict(client.json("/api/openapi.json"))
    operations = [each.ok() for each in schema.get_all_operations()]
    failures, answered = {}, set()

    def fuzz(operation, session):
        cases = (operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode)

        @seed(1)
        @settings(
            max_examples=EXAMPLES or 6,
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(*cases), st.randoms(use_true_random=True))
        def send(case, chance):
            for part in (case.path_parameters, case.query, case.body):
                for name in part if isinstance(part, dict) else ():
                    if name in known and chance.random() < 0.8:
                        part[name] = chance.choice(known[name])
            request = case.as_transport_kwargs(base_url=client.origin)
            # Of a stream, which need never end, only the start is read.
            with closing(session.request(**request, stream=True, timeout=120)) as response:
                if response.status_code >= 500:
                    failures[operation.label] = request
                    session.close()  # the server drops this connection
                elif response.ok:
                    answered.add(operation.label)

        send()

    with requests.Session() as session:
        session.trust_env = False
        for operation in operations:
            fuzz(operation, session)

    assert failures == {}
    assert len(answered) > len(operations) / 2
