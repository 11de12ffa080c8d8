from collections import Counter

from tests.support.catalogue import Catalogue
from tests.support.web import Reply, redirect, text

ROOT = "http://copy.test/"
MIRROR = ("mirror", "--job=pdbi", f"--url={ROOT}")


def serve(web, catalogue):
    web[f"{ROOT}*"] = lambda visit: catalogue.reply(visit.url.removeprefix(ROOT))
    web[f"{ROOT}robots.txt"] = text("User-agent: *\nDisallow: /entri-9")


def test_a_killed_mirror_of_a_flaky_site_resumes(kyas, web):
    catalogue = Catalogue(9)
    catalogue.faults = {"cari?page=2": [504, 500, 504], "entri-2": [500, 500]}
    serve(web, catalogue)
    web[f"{ROOT}entri-4"] = redirect("/moved")
    web[f"{ROOT}moved"] = catalogue.items[3].page("")
    web[f"{ROOT}entri-5"] = redirect("http://other.test/")
    kyas.start(*MIRROR, DOWNLOAD_DELAY=0.05).stop_when(lambda: web.visits("entri-8"))
    report = kyas(*MIRROR, DOWNLOAD_DELAY=0).err
    assert sorted(int(row["baseline_id"]) for row in kyas.export("baseline")) == [
        *range(1, 5),
        6,
        7,
        8,
    ]
    assert "7 added" in report
    assert "entri-5: it redirects to http://other.test/" in report
    assert "entri-9: forbidden by robots.txt" in report
    assert not web.visits("other.test") + web.visits("entri-9")
    assert Counter(web.urls())[f"{ROOT}entri-1"] == 1


def test_a_site_that_is_down_is_left_alone(kyas, web):
    catalogue = Catalogue(90)
    serve(web, catalogue)
    web[f"{ROOT}entri-*"] = Reply(status=500)
    result = kyas.attempt(*MIRROR, DOWNLOAD_DELAY=0, RETRY_TIMES=0)
    assert result.status == 1
    assert "Traceback" not in result.err
    assert "the site keeps failing" in result.err
    assert len(web.visits("entri")) < 50
