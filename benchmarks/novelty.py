"""Whether pages about one subject come together, and each subject ends as an entry.

    python -m benchmarks.novelty FOLDER [--plain]

FOLDER holds pages.warc.gz and labels.jsonl, with a `subject` for each page. `--plain` leaves out
the rules of pdbi's matching.yaml that were added after reading the matcher's errors on that set.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections import Counter
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from kyas.extraction.db import candidates
from kyas.matching.db import decisions
from kyas.publishing.db import entries
from kyas.store import Store
from training.corpus import is_held_out

RITUAL = 11
SHORTEST_PAGE = 300  # characters


def copy_job(target, *, plain):
    shutil.copytree(str(files("kyas.jobs.bundled.pdbi")), target)
    if plain:
        file = target / "matching.yaml"
        rules = yaml.safe_load(file.read_text(encoding="utf-8"))
        del rules["names"]["varieties"], rules["kindred_provinces"], rules["weights"]
        file.write_text(yaml.safe_dump(rules, sort_keys=False), encoding="utf-8")
    return target


def crawl(folder, home, job):
    """The key of each page's first candidate, and the URLs that each entry cites."""
    options = [f"-ajob={job}", f"-apath={folder / 'pages.warc.gz'}", f"-sKYAS_HOME={home}"]
    subprocess.run(
        [Path(sys.executable).with_name("kyas"), "crawl", "archive", *options], check=True
    )
    with Store(home) as store, store.read() as db:
        key_of = {d["candidate_id"]: d["canonical_entity_key"] for d in decisions.export(db, None)}
        keys = {}
        for candidate in candidates.export(db, None):
            keys.setdefault(candidate["source_url"], key_of.get(candidate["candidate_id"]))
        return keys, [[c["source_url"] for c in e["citations"]] for e in entries.export(db, None)]


def deserves_entry(label):
    """A ritual rightly waits for a second source."""
    is_ritual = RITUAL in (label["category_ids"] or [RITUAL])
    return label["lang"] == "id" and label["text_chars"] >= SHORTEST_PAGE and not is_ritual


def figures(labels, counted, keys, cited):
    """A pair counts if either of its pages does."""
    pairs = Counter(
        (a["subject"] == b["subject"], keys.get(a["url"], 0) == keys.get(b["url"], 1))
        for a, b in combinations(labels, 2)
        if counted(a) or counted(b)
    )
    subject_at = {label["url"]: label["subject"] for label in labels}
    entered = {Counter(map(subject_at.get, urls)).most_common(1)[0][0] for urls in cited}
    wanted = {label["subject"] for label in labels if counted(label) and deserves_entry(label)}
    right = pairs[True, True]
    shares = {
        "pair precision": (right, right + pairs[False, True]),
        "pair recall": (right, right + pairs[True, False]),
        "subjects with an entry": (len(wanted & entered), len(wanted)),
    }
    return ", ".join(f"{name} {n / of:.3f} ({n}/{of})" for name, (n, of) in shares.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--plain", action="store_true")
    options = parser.parse_args()
    lines = (options.folder / "labels.jsonl").read_bytes().splitlines()
    labels = [label for label in map(json.loads, lines) if label["relevant"] and label["subject"]]
    with TemporaryDirectory() as scratch:
        job = copy_job(Path(scratch, "job"), plain=options.plain)
        found = crawl(options.folder, Path(scratch, "home"), job)
    print(f"All subjects: {figures(labels, lambda _: True, *found)}")
    print(f"Held out from extraction: {figures(labels, is_held_out, *found)}")


if __name__ == "__main__":
    main()
