"""The directory job's crawl, which reads each company's own site."""

import json
import shutil
from importlib.resources import files
from itertools import count
from threading import Event

import pytest

from tests.support.web import Reply, index, links, prose, redirect, text

CRAWL = ("crawl", "site", "-a", "job=directory", "-a", "url=http://directory.test/")
PHONE = "+441134960123"


def profile(name, site, more=""):
    return (
        f'<html lang="en"><title>{name}</title><main><h1>{name}</h1><p>{prose(name)} {more}</p>'
        f'<dl><dt>Website</dt><dd><a href="{site}">{site}</a></dd></dl></main>'
    )


def home(name, more=""):
    menu = links(("/contact", "Contact"), ("/shop", "Shop"))
    return f'<html lang="en"><title>{name}</title><nav>{menu}</nav><p>{prose(name)} {more}</p>'


def contact(name, head=""):
    return f"<title>Contact | {name}</title>{head}<main><p>Phone: +44 113 496 0123</p></main>"


@pytest.fixture
def directory(web):
    def listing(**sites):
        web["http://directory.test/"] = index(*(f"/company/{name}" for name in sites))
        for name, site in sites.items():
            web[f"http://directory.test/company/{name}"] = profile(name, site)
            web[f"http://{name.lower()}.test/"] = home(name)
            web[f"http://{name.lower()}.test/contact"] = contact(name)

    return listing


def phones(kyas):
    return {c["entity_name"]: c["attributes"].get("phone") for c in kyas.export("candidates")}


def test_a_record_is_written_once_with_what_its_site_adds(kyas, web, directory, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    directory(Halden="http://halden.test/")
    web["http://halden.test/robots.txt"] = text("User-agent: *\nCrawl-delay: 0.3")
    kyas(*CRAWL, "-O", "out.jsonl")

    [record] = map(json.loads, (kyas.folder / "out.jsonl").read_text().splitlines())
    assert record["phone"] == PHONE
    [candidate] = kyas.export("candidates")
    assert candidate["evidence"]["phone"] == {
        "layer": "labelled",
        "quote": "Phone: +44 113 496 0123",
        "source_url": "http://halden.test/contact",
    }
    first, second = web.visits("halden.test")
    assert (first.path, second.path, second.time - first.time > 0.25) == ("/", "/contact", True)

    kyas(*CRAWL)
    assert phones(kyas) == {"Halden": PHONE}


def test_a_site_that_cannot_be_read_costs_only_its_values(kyas, web, directory):
    names = ("Barred", "Down", "Gone", "Sold", "Circle", "Shy", "Moved")
    directory(**{n: f"http://{n.lower()}.test/" for n in names}, Inside=f"{web.origin}/inside")
    web["http://barred.test/robots.txt"] = text("User-agent: *\nDisallow: /contact")
    web["http://down.test/robots.txt"] = Reply(status=503)
    web["http://gone.test/"] = Reply(status=404)
    web["http://sold.test/"] = redirect("http://broker.test/")
    web["http://circle.test/"] = redirect("/round")
    web["http://circle.test/round"] = redirect("/")
    web["http://shy.test/contact"] = contact("Shy", '<meta name="robots" content="noindex">')
    web["http://moved.test/"] = redirect("http://www.moved.test/en/")
    web["http://www.moved.test/en/"] = home("Moved")
    web["http://www.moved.test/contact"] = contact("Moved")
    kyas(*CRAWL, KYAS_MAX_WAIT=0, REDIRECT_MAX_TIMES=4)

    found = {record["name"]: record.get("phone") for record in kyas.export("records")}
    assert found == dict.fromkeys([*names, "Inside"]) | {"Moved": PHONE}
    for forbidden in ("barred.test/contact", "down.test", "broker.test", web.origin):
        assert web.urls(forbidden) == []
    reasons = {page["url"]: page["reason"] for page in kyas.export("pages")}
    assert reasons[f"{web.origin}/inside"].startswith("a private address")


def test_a_killed_crawl_goes_on_with_the_site(kyas, web, directory):
    directory(Halden="http://halden.test/")
    killed = Event()
    web["http://halden.test/contact"] = lambda _: killed.wait(60) and contact("Halden")
    kyas.start(*CRAWL).stop_when(lambda: web.urls("halden.test/contact"))
    killed.set()
    assert "its own site is still to be read" in kyas("status").out

    kyas(*CRAWL)
    assert [record["phone"] for record in kyas.export("records")] == [PHONE]
    assert web.urls("halden.test").count("http://halden.test/") == 1


def test_what_a_worker_extracts_is_filled_in_by_the_next_crawl(kyas, directory):
    directory(Halden="http://halden.test/")
    kyas(*CRAWL, KYAS_EXTRACT_ENABLED=0)
    kyas("work")
    assert [record.get("phone") for record in kyas.export("records")] == [None]
    kyas(*CRAWL)
    assert [record["phone"] for record in kyas.export("records")] == [PHONE]


def test_a_changed_profile_is_filled_in_again(kyas, web, directory):
    directory(Halden="http://halden.test/")
    kyas(*CRAWL)
    changed = profile("Halden", "http://halden.test/", "It employs 40 people.")
    web["http://directory.test/company/Halden"] = changed
    kyas(*CRAWL)
    assert [(r["size"], r["phone"]) for r in kyas.export("records")] == [(40, PHONE)]


def test_a_site_replaces_what_it_gave_except_on_a_bad_day(kyas, web, directory):
    directory(Halden="http://halden.test/")
    kyas(*CRAWL)
    web["http://halden.test/contact"] = contact("Halden").replace("0123", "0999")
    kyas(*CRAWL)
    assert [record["phone"] for record in kyas.export("records")] == ["+441134960999"]

    web["http://halden.test/contact"] = "<title>Halden</title><p>We are back soon.</p>"
    changed = profile("Halden", "http://halden.test/", "It employs 40 people.")
    web["http://directory.test/company/Halden"] = changed
    kyas(*CRAWL)
    assert [(r["size"], r["phone"]) for r in kyas.export("records")] == [(40, "+441134960999")]


def test_what_a_former_site_gave_is_dropped(kyas, web, directory):
    directory(Halden="http://halden.test/")
    kyas(*CRAWL)
    web["http://directory.test/company/Halden"] = profile("Halden", "http://other.test/")
    kyas(*CRAWL)
    assert phones(kyas) == {"Halden": None}


@pytest.mark.slow
def test_extracting_again_keeps_what_the_site_gave(kyas, web, directory):
    job = shutil.copytree(files("kyas.jobs.bundled") / "directory", kyas.folder / "job")
    with (job / "job.yaml").open("a") as file:
        file.write("\ncrawl: {snapshots: true}\n")
    directory(Halden="http://halden.test/")
    kyas("crawl", "site", "-a", "job=job", *CRAWL[-2:])
    shape = (job / "company.yaml").read_text()
    shape = shape.replace("\nproperties:\n", "\nproperties:\n  host: {document: host}\n")
    (job / "company.yaml").write_text(shape)

    kyas("reextract")

    assert [(r["host"], r["phone"]) for r in kyas.export("records")] == [("directory.test", PHONE)]


@pytest.mark.slow
@pytest.mark.parametrize("scope", [("--site", "halden.test"), ("http://halden.test/contact",)])
def test_a_retracted_site_takes_back_what_it_gave(kyas, web, directory, database_url, scope):
    def exported():
        return {record["name"]: record["phone"] for record in kyas.export("records")}

    kyas.environment["KYAS_DATABASE_URL"] = database_url
    directory(Halden="http://halden.test/", Moss="http://moss.test/")
    kyas(*CRAWL)
    assert "Records that lose values: 1" in kyas("retract", *scope, "--yes").out
    assert exported() == phones(kyas) == {"Halden": None, "Moss": PHONE}

    changed = profile("Halden", "http://halden.test/", "It employs 40 people.")
    web["http://directory.test/company/Halden"] = changed
    kyas(*CRAWL)
    assert exported()["Halden"] is None

    kyas("retract", "--undo", 1)
    assert exported()["Halden"] == PHONE


def test_a_visited_site_can_later_be_crawled(kyas, web, directory):
    directory(Halden="http://halden.test/")
    kyas(*CRAWL)
    kyas(*CRAWL[:-1], "url=http://halden.test/")
    assert web.urls("halden.test/shop")


def test_changing_pages_that_name_each_other_come_to_an_end(kyas, web):
    ticks = count()
    one, two = "http://one.test/company/one", "http://two.test/company/two"
    web[one] = lambda _: profile("One", two, prose(next(ticks)))
    web[two] = lambda _: profile("Two", one, prose(next(ticks)))
    kyas("crawl", "focused", "-a", "job=directory", "-a", f"seeds={one}")
    assert (len(kyas.export("records")), len(web.urls()) <= 4) == (2, True)
