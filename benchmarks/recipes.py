"""Scores the tutorial's job on the test pages of hhursev/recipe-scrapers.

usage: python benchmarks/recipes.py FOLDER

FOLDER holds HOST.html.gz and HOST.json. Of the hosts in alphabetical order, the first, third and
so on were used in development, so only the others are scored.
"""

from __future__ import annotations

import gzip
import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from kyas.documents import Document
from kyas.extraction.evaluation import evaluate
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.jobs import Job, load_job

TUTORIAL = Path(__file__).parents[1] / "docs/tutorial.md"
MARKUP = re.compile(rb"ld\+json|itemscope", re.IGNORECASE)


def write_cases(source: Path, target: Path, *, with_markup: bool) -> None:
    for file in sorted(source.glob("*.json"))[1::2]:
        fixture = json.loads(file.read_bytes())
        record = {
            "name": fixture["title"],
            "ingredients": fixture["ingredients"],
            "steps": fixture.get("instructions_list") or fixture["instructions"].split("\n"),
        }
        if minutes := fixture.get("total_time"):
            record["total_time"] = f"PT{minutes}M"
        expected = {"url": f"https://{file.stem}/recipe", "records": [record]}
        (target / file.name).write_bytes(json.dumps(expected, ensure_ascii=False).encode())
        body = gzip.decompress(file.with_suffix(".html.gz").read_bytes())
        (target / f"{file.stem}.html").write_bytes(body if with_markup else MARKUP.sub(b"x", body))


def passing_the_gate(job: Job, folder: Path) -> int:
    """Each as the first page of a crawl, before the gate has learnt anything."""
    gate = build_gate(job)
    documents = (Document(file.as_uri(), file.read_bytes()) for file in folder.glob("*.html"))
    return sum(gate.relevance(document) >= THRESHOLD for document in documents)


def main(source: Path) -> None:
    text = re.findall(r"```yaml\n(.*?)```", TUTORIAL.read_text("utf-8"), re.DOTALL)[0]
    for with_markup in (True, False):
        with TemporaryDirectory() as name:
            Path(name, "job.yaml").write_text(text, "utf-8")
            write_cases(source, Path(name), with_markup=with_markup)
            job = load_job(name)
            report = evaluate(job, Path(name))
            passing = passing_the_gate(job, Path(name))
        print(f"{report.pages} pages, {'as they are' if with_markup else 'without their markup'}")
        print(f"  {passing} pass the gate")
        for field in job.shapes["recipe"].properties:
            results = ("right", "wrong", "missed", "unprinted")
            print(
                f"  {field:12}", *(f"{result} {report.count(result, field)}" for result in results)
            )
        print(f"  precision {report.precision:.3f}, recall {report.recall:.3f}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
