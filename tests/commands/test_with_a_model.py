"""What a user sees of a model: its budget, its cost, and the work that waits for it."""

import json

import pytest

from kyas.store.blobs import Blobs
from tests.support.library import agreeable
from tests.support.models import ModelServer, failure
from tests.support.web import prose

KEY = "sk-never-to-be-seen"
SIZE = {"size": [{"value": "500", "quote": "We are now around 500."}]}
SAMAN = {
    "Saman is a traditional dance of the Gayo people of Aceh, Indonesia.":
        "Saman adalah tarian tradisional suku Gayo di Aceh, Indonesia.",
    "Saman is performed by young men who kneel in a tight row and clap their hands.":
        "Tari Saman dibawakan oleh para pemuda yang berlutut rapat dan bertepuk tangan.",
    "Saman is danced in black costumes embroidered with colourful Gayo motifs.":
        "Saman ditarikan dengan kostum hitam yang disulam dengan motif Gayo berwarna-warni.",
}  # fmt: skip


@pytest.mark.slow
def test_spent_credit_pauses_the_stage_and_work_finishes_it(kyas):
    body = f"<main><h1>Halden</h1><p>{prose(1)} We are now around 500.</p></main>"
    kyas.write("halden.html", f'<meta property="og:type" content="company">{body}')
    with ModelServer(failure(402, f"no credit for {KEY}")) as server:
        model = {"url": server.url, "model": "m", "key_variable": "THE_KEY"}
        model["prices"] = {"input": 10, "output": 50}
        providers = kyas.write("providers.yaml", json.dumps({"models": {"hosted": model}}))
        kyas.environment |= {"THE_KEY": KEY, "KYAS_PROVIDERS": providers}
        crawl = kyas("crawl", "archive", "-ajob=directory", "-apath=halden.html", LOG_LEVEL="DEBUG")
        assert "at most $2 in 24 hours" in crawl.err
        assert "Waiting for extract: 1 (paused: no cheap provider" in crawl.err
        assert (KEY in crawl.err, server.headers[0]["Authorization"]) == (False, f"Bearer {KEY}")

        server.script[:] = [SIZE]
        kyas("work")
    assert [record["size"] for record in kyas.export("records")] == [500]
    assert "($0.0020 a record)" in kyas("status").out
    blobs = Blobs(kyas.home / "blobs")
    files = [path.read_bytes() for path in kyas.home.rglob("*") if path.is_file()]
    assert KEY.encode() not in b"".join([*files, *(blobs.get(key) for key, _ in blobs.listing())])


def translator(request):
    if "tools" in request:
        return agreeable(request)
    wanted = request["response_format"]["json_schema"]["schema"]["properties"]
    if "translate into" not in request["messages"][0]["content"]:
        return {name: [] for name in wanted}
    texts = json.loads(request["messages"][1]["content"])
    return {name: SAMAN.get(texts[name], texts[name]) for name in wanted}


@pytest.mark.slow
def test_a_foreign_page_waits_until_work_has_a_model(kyas):
    page = f"<html lang=en><article><h1>Saman</h1><p>{' '.join(SAMAN)}</p></article>"
    kyas("crawl", "archive", "-ajob=pdbi", f"-apath={kyas.write('saman.html', page)}")
    assert "waits for a model: not in the job's language" in kyas("status").out

    with ModelServer(translator) as server:
        model = {"url": server.url, "model": "m", "capabilities": "cheap"}
        kyas("work", KYAS_PROVIDERS=kyas.write("m.yaml", json.dumps({"models": {"m": model}})))
    [candidate] = kyas.export("candidates")
    assert {fact["quote"]: fact["claim"] for fact in candidate["facts"]} == SAMAN
    assert "not in the job's language" not in kyas("status").out
