"""`kyas reextract`, after a job's shape has changed."""

import shutil

import pytest

from tests.support.web import Reply, article, index

JOB = """\
name: teas
crawl: {{snapshots: {snapshots}}}
shapes:
  tea:
    name_from: name
    properties:
      name: {{document: title}}
      weight: {weight}
"""
CRAWL = ("crawl", "site", "-a", "job=job.yaml", "-a", "url=http://shop.test/")


def declare(kyas, weight, snapshots=False):
    kyas.write("job.yaml", JOB.format(weight=weight, snapshots=snapshots))


def tea(name, grams):
    def answer(visit):
        status = 304 if visit.headers.get("if-none-match") == f'"{grams}"' else 200
        return Reply(article(name, text=f"Weight: {grams} g"), status, {"ETag": f'"{grams}"'})

    return answer


@pytest.fixture(autouse=True)
def shop(web):
    web["http://shop.test/"] = index("/assam", "/sencha", "/gone")
    web["http://shop.test/assam"] = tea("Assam", 250)
    web["http://shop.test/sencha"] = tea("Sencha", 80)


def weights(kyas):
    return [
        record.get("weight") for record in sorted(kyas.export("records"), key=lambda r: r["url"])
    ]


@pytest.mark.slow
def test_stale_records_are_redone_from_snapshots(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    declare(kyas, "{}", snapshots=True)
    kyas(*CRAWL)
    before, asked = kyas.export("candidates"), len(web.log)
    declare(kyas, "{examples: 5 g}")
    assert "No page needs to be redone" in kyas("reextract").err

    declare(kyas, "{type: number}")
    assert "Stale       2 " in kyas("status").out
    assert "from snapshots: 2" in kyas("reextract").err
    assert (weights(kyas), len(web.log)) == ([250, 80], asked)
    assert kyas("status", "--jsonl").rows[0]["stale"] == 0
    for old, new in zip(before, kyas.export("candidates"), strict=True):
        assert (old["candidate_id"], old["provenance"]) == (new["candidate_id"], new["provenance"])


def test_a_kept_body_is_reused(kyas):
    declare(kyas, "{}")
    kyas(*CRAWL, KYAS_PUBLISH_ENABLED=0)
    declare(kyas, "{type: number}")
    assert "from kept bodies: 2" in kyas("reextract").err
    assert weights(kyas) == [250, 80]


@pytest.mark.slow
@pytest.mark.parametrize(
    "spider", [CRAWL, ("crawl", "focused", *CRAWL[2:5], "seeds=http://shop.test/")]
)
def test_without_a_copy_the_next_crawl_fetches_the_page_whole(kyas, web, spider):
    declare(kyas, "{}")
    kyas(*spider)
    declare(kyas, "{type: number}")
    assert "queued for the next crawl: 2" in kyas("reextract").err
    assert weights(kyas) == ["250 g", "80 g"]
    kyas(*spider)
    assert (weights(kyas), [v.status for v in web.visits("assam")]) == ([250, 80], [200, 200])


@pytest.mark.slow
def test_a_snapshot_older_than_the_record_is_not_used(kyas, web):
    declare(kyas, "{}")
    kyas(*CRAWL, KYAS_SNAPSHOTS_ENABLED=1)
    web["http://shop.test/assam"] = tea("Assam", 200)
    kyas(*CRAWL)
    declare(kyas, "{type: number}")
    assert "queued for the next crawl: 1" in kyas("reextract").err
    assert weights(kyas) == ["200 g", 80]


def test_full_also_redoes_pages_that_gave_no_record(kyas):
    declare(kyas, "{required: true, layers: selector, css: .weight}", snapshots=True)
    kyas(*CRAWL)
    assert weights(kyas) == []
    declare(kyas, "{required: true}")
    kyas("reextract", "--full")
    assert weights(kyas) == ["250 g", "80 g"]


def test_an_archive_is_redone_when_it_is_crawled_again(kyas):
    kyas.write("saved/assam.html", article("Assam", text="Weight: 250 g"))
    crawl = ("crawl", "archive", "-a", "job=job.yaml", "-a", "path=saved")
    declare(kyas, "{}")
    kyas(*crawl)
    declare(kyas, "{type: number}")
    assert "when their archive is crawled again: 1" in kyas("reextract").err
    kyas(*crawl)
    assert weights(kyas) == [250]


def test_a_moved_job_is_given_by_its_file(kyas):
    declare(kyas, "{}", snapshots=True)
    kyas(*CRAWL)
    declare(kyas, "{type: number}")
    shutil.move(kyas.folder / "job.yaml", kyas.folder / "moved.yaml")
    assert "--job FILE names its file anew" in kyas.refusal("reextract")
    assert kyas("status", "--jsonl").rows[0]["stale"] is None
    kyas("reextract", "--job", "moved.yaml")
    assert weights(kyas) == [250, 80]
