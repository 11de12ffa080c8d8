"""Keeps what this version stores and prints, for all later ones to be tested against.

At each release: python -m tests.compatibility.release
"""

import hashlib
import json
import re
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support import company
from tests.support.cli import Cli
from tests.support.web import Reply, Web

ROOT = Path(__file__).parents[2]
RELEASES = Path(__file__).with_name("releases")
KINDS = ("pages", "candidates", "decisions", "entries", "records", "entities", "baseline")
QUESTIONS = [
    *(f"export {kind}" for kind in KINDS),
    "events",
    "factory blueprints",
]
BASELINE = "id,title,description\n7,Tari Lengkir,Tari Lengkir adalah tari rakyat dari Bali.\n"
WAITING = "http://late.test/blog/item-0"


def public_names():
    """What the tables of docs/reference list, which another test holds to the code."""
    for page in sorted((ROOT / "docs" / "reference").glob("*.md")):
        place = page.stem
        for line in page.read_text(encoding="utf-8").splitlines():
            if line.startswith("##") and page.stem in {"commands", "job-file"}:
                yield (place := f"{page.stem}: {line.lstrip('# ')}")
            elif line.startswith("| `"):
                first, second = line.split("|")[1:3]
                if page.stem == "commands":
                    yield from (f"{place}: {flag}" for flag in re.findall(r"--[\w-]+", first))
                elif page.stem == "python":
                    yield from (f"{place}: {_named(first)[0]} {n}" for n in _named(second))
                else:
                    yield from (f"{place}: {name}" for name in _named(first))


def _named(cell):
    return re.findall(r"`([^`]+)`", cell)


def migrations():
    files = sorted((ROOT / "kyas/store/migrations/versions").glob("[0-9]*.py"))
    return {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def fill(kyas, web):
    """A library with a correction, a factory's crawler with its index, and a page that waits."""
    for file in (ROOT / "demo" / "web").glob("*/*"):
        kind = {".pdf": "application/pdf", ".txt": "text/plain"}.get(file.suffix, "text/html")
        url = f"http://{file.parent.name}/{file.name.removesuffix('index.html')}"
        web[url] = Reply(file.read_bytes(), content_type=kind)
    kyas("import", "--job", "pdbi", kyas.write("baseline.csv", BASELINE))
    kyas("crawl", "focused", "-a", "job=pdbi", "-a", "seeds=http://jendela.test/")
    kyas("correct", kyas.export("entries")[0]["entry_id"], "--name", "Nama Baru")

    markup = {"datePublished": "2024-03-01", "author": {"@type": "Person", "name": "Ana Lestari"}}
    posts = {
        f"{company.ROOT}/blog/post-{n}": company.page(f"Ferns, part {n}", "BlogPosting", **markup)
        for n in range(4)
    }
    web.update(company.site(posts | company.folder("docs", 4)))
    kyas("factory", company.ROOT, "--yes", DOWNLOAD_DELAY=0)

    web[WAITING] = company.page("Mosses", "BlogPosting")
    kyas("crawl", "site", "-a", f"url={WAITING}", KYAS_EXTRACT_ENABLED=0)


def pack(home, archive):
    with closing(sqlite3.connect(home / "kyas.db")) as db:
        db.execute("VACUUM")
    with tarfile.open(archive, "w:xz") as packed:
        for file in [home / "kyas.db", home / "answers.json", *sorted((home / "blobs").rglob("*"))]:
            if file.is_file():
                member = tarfile.TarInfo(str(file.relative_to(home)))
                member.size = file.stat().st_size
                with file.open("rb") as content:
                    packed.addfile(member, content)


def main():
    (target := RELEASES / version("kyas")).mkdir(parents=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Web() as web,
        closing(Cli(Path(folder), web.origin)) as kyas,
    ):
        fill(kyas, web)
        answers = {question: kyas(*question.split()).rows for question in QUESTIONS}
        assert all(answers.values()), "an empty answer would prove nothing"
        (kyas.home / "answers.json").write_text(json.dumps(answers))
        pack(kyas.home, target / "home.tar.xz")
    (target / "names.txt").write_text("".join(f"{n}\n" for n in sorted({*public_names()})))
    (target / "migrations.json").write_text(json.dumps(migrations(), indent=2) + "\n")


if __name__ == "__main__":
    main()
