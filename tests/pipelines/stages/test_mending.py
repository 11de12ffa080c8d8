"""A crawl learns each site's template, and mends the records that it made before."""

import pytest

from kyas.config import Config
from kyas.documents import Document
from kyas.items import Page
from kyas.jobs import load_job
from kyas.jobs.sites import Sites
from kyas.pipelines.stages.session import Session
from kyas.store import records
from tests.support.sites import ABOUT_BEES, ROOT, crawl_site, focused, posts
from tests.support.web import article, index, prose

PITCH = "Our small team has written about village crafts since the mill closed, thanks to you."
NEW_PITCH = "Become a member today, and a printed almanac of the valley comes to you every spring."


def with_pitch(pages, pitch=PITCH):
    return {
        url: html.replace("</article>", f"<p>{pitch}</p></article>") for url, html in pages.items()
    }


def serve(web, pages):
    web.update(pages | {f"{ROOT}/": index(*pages)})


def having(kyas, text):
    return sum(text in str(record) for record in kyas.export("records"))


def bodies(kyas):
    return list((kyas.home / "blobs").glob("bodies/*/*"))


@pytest.mark.slow
@pytest.mark.parametrize("reader", [0, 1])
def test_no_record_has_the_template_before_or_after_a_redesign(kyas, web, database_url, reader):
    kyas.environment |= {"KYAS_DATABASE_URL": database_url, "KYAS_READER_ENABLED": str(reader)}
    for pitch in (PITCH, NEW_PITCH):
        serve(web, with_pitch(posts(40), pitch))
        web.log.clear()
        crawl_site(kyas)

        assert (having(kyas, "was kept with"), having(kyas, pitch)) == (40, 0)
        assert len(web.visits("/post-")) == 40
        assert not bodies(kyas)
    assert kyas("search", "--jsonl", "almanac").rows[0]["total"] == 0


@pytest.mark.slow
def test_a_small_folder_has_a_template_of_its_own(kyas, web):
    manual = {f"{ROOT}/docs/{n}": article(f"Guide {n}") for n in range(30)}
    serve(web, manual | with_pitch(posts(5)))

    crawl_site(kyas)

    assert (len(kyas.export("records")), having(kyas, PITCH)) == (35, 0)


@pytest.mark.slow
def test_pages_of_an_earlier_crawl_are_fetched_again_once(kyas, web):
    serve(web, with_pitch(posts(2)))
    crawl_site(kyas)
    assert having(kyas, PITCH) == 2

    serve(web, with_pitch(posts(8)))
    crawl_site(kyas)
    assert having(kyas, PITCH) == 0

    web.log.clear()
    assert "9 unchanged" in crawl_site(kyas).err
    assert len(web.visits("/post-")) == 8


@pytest.mark.slow
def test_work_mends_what_a_page_limit_left(kyas, web):
    serve(web, with_pitch(posts(12)))
    crawl_site(kyas, CLOSESPIDER_PAGECOUNT=9)

    kyas("work")

    assert (having(kyas, "was kept with"), having(kyas, PITCH)) == (8, 0)


@pytest.mark.slow
def test_a_job_without_shapes_is_mended_too(kyas, web):
    pages = {url: article(url, text=ABOUT_BEES + url) for url in posts(6)}
    web.update(with_pitch(pages))

    kyas(*focused(kyas, *pages), "-O", "pages.jsonl")

    feed = (kyas.folder / "pages.jsonl").read_text()
    assert (feed.count("\n"), feed.count(PITCH), len(web.visits())) == (6, 0, 6)
    assert not bodies(kyas)


def test_text_that_only_the_first_pages_share_comes_back(store, run_id):
    job = load_job("site-search")
    session = Session(job, store, run_id, Config(home=store.home), Sites(), lambda _: None)
    for url, html in (with_pitch(posts(5)) | posts(20, stem="later")).items():
        session.intake.run(Page(url=url, document=Document(url, html.encode())))

    session.work()

    with store.read() as db:
        assert sum(PITCH in record["articleBody"] for record in records.export(db, None)) == 5


@pytest.mark.slow
def test_a_site_configs_content_applies_to_stored_pages_at_the_next_crawl(kyas, web):
    html = article("Kettle", text=f'<span class="ad">{PITCH}</span>')
    web[f"{ROOT}/"] = html.replace("<nav>", f'<footer class="notes">{prose("notes")}</footer><nav>')
    crawl_site(kyas)
    site = kyas.write("site.yaml", f"url: {ROOT}/\ncontent: [article, .notes]\nremove: .ad")

    kyas("crawl", "site", "-a", f"site={site}")

    assert (having(kyas, prose("notes")), having(kyas, PITCH)) == (1, 0)
    [tried] = kyas("try", "--job=site-search", "--jsonl", f"{ROOT}/", KYAS_SITES=site).rows
    assert tried["text"] == kyas.export("records")[0]["articleBody"]
    wrong = kyas.write("wrong.yaml", f"url: {ROOT}/\ncontent: 'p::text'")
    assert "not a CSS selector" in kyas.refusal("crawl", "site", "-a", f"site={wrong}")
