"""retract and correct."""

import pytest

from kyas.store import Store, runs
from tests.support import cms
from tests.support.library import BALI, HARVEST, page
from tests.support.sending import Sender, dance
from tests.support.web import prose


@pytest.mark.slow
def test_a_retraction_and_a_correction_reach_the_library(kyas, web, monkeypatch):
    site = cms.StandIn(web)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", cms.KEY)
    options = kyas.folder / kyas.write("pdbi.yaml", "delay: 0\n")
    settings = {"publisher": "pdbi", "publisher_url": site.url, "publisher_options": options}
    kyas.environment |= {f"KYAS_{name.upper()}": str(value) for name, value in settings.items()}
    kyas.environment["KYAS_PUBLISHER_KEY"] = cms.KEY
    with Store(kyas.home) as store:
        run = runs.Run(store, "pdbi", "test")
        found = dance(), page("b.test/1", HARVEST), dance("b.test/2", "Tari Wulo", province=BALI)
        assert Sender(store, run.id, **settings).publish(*found) == {"created": 2}
        run.end("finished")

    unasked = kyas.attempt("retract", "--site", "b.test")
    assert "Entries to withdraw: 1" in unasked.out
    assert (unasked.status, len(site.records)) == (1, 2)

    kyas("retract", "--site", "b.test", "--yes")
    [record] = site.records.values()
    assert HARVEST not in record.fields["field_description"]
    said = kyas("correct", found[0].candidate_id, "--name", "Lengkiran", "--category", 14).out
    assert "the category is Tarian" in said
    assert (record.fields["title"], record.writes) == ("Lengkiran", ["create", "update", "update"])


@pytest.mark.slow
def test_a_retracted_runs_record_stays_out_of_the_next_crawl(kyas):
    def crawl(number):
        body = f"<main><h1>Halden</h1><p>{prose(number)}</p></main>"
        kyas.write("halden.html", f'<meta property="og:type" content="company">{body}')
        kyas("crawl", "archive", "-ajob=directory", "-apath=halden.html")

    crawl(1)
    assert "Records to remove: 1" in kyas("retract", "--run", 1, "--yes").out
    crawl(2)
    assert kyas.export("records") == []
    assert "directory: 1 record\n" in kyas("retract", "--undo", 1).err
