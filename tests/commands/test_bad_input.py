import sqlite3
from contextlib import closing

import pytest

from tests.support.sites import BEES, ROOT, crawl_site
from tests.support.web import article

FILES = {
    "job.yaml": BEES,
    "misspelt.yaml": "name: x\ntopic:\n  keyword: [a]\n",
    "seeds.txt": "http://a.test/\n\nb.test/page\n",
    "site.yaml": "url: http://a.test/\ndelay: slow\n",
}
SITE = "crawl site -a url=http://a.test/"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("crawl focussed", "no such spider; did you mean 'focused'?"),
        ("crawl focused", "needs a job"),
        ("crawl focused -a job=pbdi", "did you mean 'pdbi'?"),
        ("crawl focused -a job=job.yaml", "the job has no `seeds`"),
        ("crawl focused -a job=job.yaml -a seed=x", "no such argument; did you mean 'seeds'?"),
        ("crawl focused -a job=job.yaml -a seeds=seeds.txt", "seeds.txt:3: 'b.test/page' is not"),
        ("crawl focused -a job=misspelt.yaml", "misspelt.yaml:3: topic.keyword: unknown key; did"),
        ("crawl archive -a job=job.yaml -a path=nowhere", "nowhere: "),
        ("crawl site -a url=a.test", "did you mean 'https://a.test'?"),
        ("crawl site -a site=site.yaml", "site.yaml:2: delay: should be a valid number"),
        (f"{SITE} -s KYAS_GATE_ENABLE=0", "did you mean 'KYAS_GATE_ENABLED'?"),
        (f"{SITE} -s KYAS_GATE_ENABLED=maybe", "KYAS_GATE_ENABLED: should be a valid boolean"),
        (f"{SITE} -s DOWNLOAD_TIMEOUT=long", "DOWNLOAD_TIMEOUT: should be a number"),
        (f"{SITE} -s KYAS_HOME=job.yaml", "KYAS_HOME: job.yaml: not a folder"),
        (f"{SITE} -s KYAS_DATABASE_URL=mysql://a.test/b", "neither sqlite nor postgresql"),
        (f"{SITE} -s KYAS_DATABASE_URL=sqlite:///job.yaml", "file is not a database"),
        (f"{SITE} -s KYAS_SCHEDULER_ENABLED=0", "cannot crawl without it"),
        ("try --job job.yaml nowhere.html", "nowhere.html: "),
    ],
)
def test_bad_input_is_refused_in_one_line(kyas, web, command, message):
    for name, content in FILES.items():
        kyas.write(name, content)

    assert message in kyas.refusal(*command.split())
    assert not web.log


def test_a_misspelt_variable_is_refused(kyas):
    kyas.environment["KYAS_DATABSE_URL"] = "sqlite:///other.db"

    assert "did you mean 'KYAS_DATABASE_URL'?" in kyas.refusal("status")


def test_a_database_of_a_newer_version_is_left_untouched(kyas, web):
    web[f"{ROOT}/"] = article("Home")
    crawl_site(kyas)
    file = kyas.home / "kyas.db"
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE kyas_version SET version_num = '9999'")
    before = file.read_bytes()

    assert "written by a newer KYAS" in kyas.refusal("crawl", "site", "-a", f"url={ROOT}/")
    assert file.read_bytes() == before
