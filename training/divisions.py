"""Rebuild the pdbi job's divisions.csv from the Ministry of Home Affairs' list of divisions."""

from __future__ import annotations

import argparse
import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from kyas.jobs import load_job
from kyas.jobs.vocabulary import find_id

RANK = re.compile(r"^(?:Kabupaten|Kota)(?: Administrasi)? (?:Kep\. )?")


def read(path: Path) -> list[tuple[str, str]]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    rows = csv.DictReader(data.decode().splitlines())
    return [(row["code"], " ".join(row["name"].split())) for row in rows]


def divisions(folder: Path) -> Iterator[tuple[str, int | None, str]]:
    provinces = load_job("pdbi").provinces
    ids = {code: find_id(provinces, name) for code, name in read(folder / "provinces.csv")}
    for code, full_name in read(folder / "regencies.csv"):
        name = RANK.sub("", full_name)
        for form in {name, re.sub(r"^(?:Kepulauan|Pulau|Pegunungan(?= Arfak)) ", "", name)}:
            yield form, ids[code[:2]], "place"
    districts = defaultdict(set)
    for code, name in read(folder / "districts.csv.gz"):
        districts[name].add(ids[code[:2]])
    for name, found in districts.items():
        if len(found) == 1:
            yield name, found.pop(), "district"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", type=Path, help="holds provinces, regencies and districts")
    parser.add_argument("--output", type=Path, default="kyas/jobs/bundled/pdbi/divisions.csv")
    args = parser.parse_args()
    rows = sorted(set(divisions(args.places)))
    with args.output.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([("name", "province_id", "kind"), *rows])
    print(f"{len(rows)} names in {args.output}")


if __name__ == "__main__":
    main()
