import pytest
import yaml
from sqlalchemy import create_engine, text

from kyas.publishing.exports.markdown import file_name
from tests.support.pdfs import book, served
from tests.support.web import Reply, article, index, prose

ROOT = "http://docs.test"
TITLE = 'Looms: "---" &lt;b&gt;'
BODY = f'<p>{prose(1, 8)} See <a href="dyes">the dyes</a>.</p><pre class="lang-sh">weave -v</pre>'
PAGE = f"<title>{TITLE}</title><nav><a href=/>Home</a></nav><main><h1>{TITLE}</h1>{BODY}</main>"
MARKDOWN = (
    f'# Looms: "---" \\<b>\n\n{prose(1, 8)} See [the dyes]({ROOT}/docs/dyes).\n\n'
    "```sh\nweave -v\n```\n"
)


def query(kyas, sql):
    [file] = kyas.folder.rglob("kyas.db")
    engine = create_engine(f"sqlite:///{file}")
    with engine.begin() as db:
        count = db.execute(text(sql)).rowcount
    engine.dispose()
    return count


@pytest.fixture
def crawl(kyas, web):
    web[f"{ROOT}/"] = index("/docs/looms", "/docs/dyes", "/docs/book.pdf")
    web[f"{ROOT}/docs/looms"] = PAGE
    web[f"{ROOT}/docs/dyes"] = article("Dyes", text=prose(2, 8))
    web[f"{ROOT}/docs/book.pdf"] = served(book("# Warps", prose(3, 8), "# Wefts", prose(4, 8)))
    site = kyas.write("site.yaml", f"url: {ROOT}/\npdfs: true\nprivate: true\n")
    return lambda: kyas("crawl", "site", f"-asite={site}")


def test_try_prints_markdown(kyas, web):
    web[f"{ROOT}/docs/looms"] = PAGE

    assert kyas("try", "--markdown", f"{ROOT}/docs/looms").out == f"{MARKDOWN}\n"
    [row] = kyas("try", "--job=site-search", "--jsonl", f"{ROOT}/docs/looms").rows
    assert row["markdown"] == MARKDOWN
    assert "--job" in kyas.refusal("try", f"{ROOT}/docs/looms")


@pytest.mark.slow
def test_a_crawl_is_exported_as_files_and_as_a_field(kyas, crawl):
    crawl()

    kyas("export", "records", "--format=markdown", "-o", "out")

    files = {file.name: file.read_text() for file in (kyas.folder / "out").iterdir()}
    _, front, markdown = files[file_name(f"{ROOT}/docs/looms")].split("---\n", 2)
    assert markdown == f"\n{MARKDOWN}"
    assert "<" not in front
    wanted = {"url": f"{ROOT}/docs/looms", "title": 'Looms: "---" <b>', "private": True}
    assert yaml.safe_load(front).items() >= wanted.items()
    unit = files[file_name(f"{ROOT}/docs/book.pdf#page=1&unit=2")]
    assert unit.endswith(f"# Wefts\n\n{prose(4, 8)}\n")
    rows = kyas("export", "records", "--fields=markdown", "--where=markdown~weave -v").rows
    assert rows == [{"markdown": MARKDOWN}]
    assert kyas("export", "records", "--markdown", "--where=private!=true").out == ""
    assert "records do" in kyas.refusal("export", "pages", "--markdown")
    assert "-o FOLDER" in kyas.refusal("export", "records", "--format=markdown")


@pytest.mark.slow
def test_records_without_an_excerpt_get_one_and_a_gone_page_loses_its_own(kyas, web, crawl):
    crawl()
    count = query(kyas, "DELETE FROM excerpts")

    result = kyas("export", "records", "--markdown")

    assert [row["markdown"] for row in result.rows] == [None] * count
    assert "kyas reextract --full" in result.err
    kyas("reextract", "--full")
    crawl()
    assert [bool(row["markdown"]) for row in kyas("export", "records", "--markdown").rows] == [
        True
    ] * count
    web[f"{ROOT}/docs/looms"] = Reply("", 410)
    crawl()
    assert query(kyas, "DELETE FROM excerpts") == count - 1


def test_file_names_are_safe_and_distinct():
    paths = ["a", "A", "a/", "..%2F..%2Fa", "a?b=<c>", "%00", "日本" * 200, "日本" * 201]

    names = {file_name(f"{ROOT}/{path}") for path in paths}

    assert len({name.lower() for name in names}) == len(paths)
    for name in names:
        assert name.removesuffix(".md").replace("-", "").isalnum()
        assert len(name.encode()) < 150
