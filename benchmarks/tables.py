"""`kyas import` and `kyas dedupe` on invented files of full size, each in a process of its own.

    python -m benchmarks.tables [--entries 58670] [--companies 100000]

PostgreSQL is found as for the tests, on PATH or in POSTGRES_BIN, and is left out if it is missing.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from math import comb
from pathlib import Path

import openpyxl
from openpyxl.cell import WriteOnlyCell

from benchmarks.companies import COLUMNS, Directory
from benchmarks.neighbours import Invention
from kyas.jobs import load_job
from tests.support import postgres

KYAS = Path(sys.executable).with_name("kyas")
SENTENCES, WORDS = 12, 15  # of a description
REPEATED = 0.1  # of the entries are about an earlier entry's subject


def run(title, folder, *arguments):
    """Print the time and the memory that a command takes, and return the file of its output."""
    output, start = folder / "output", time.monotonic()
    with output.open("wb") as file:
        process = subprocess.Popen([KYAS, *arguments], stdout=file, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{title} failed")
    wall, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    print(f"{title}: {wall:.1f} s, {cpu:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB", flush=True)
    return output


def write(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)


def write_workbook(path, header, rows):
    """Save the rows with each code as a number in a mask, as a spreadsheet's user would."""
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(text):
        if not (text and text.isdecimal()):
            return text or None
        number = WriteOnlyCell(sheet, int(text))
        number.number_format = "0" * len(text)
        return number

    sheet.append(header)
    for row in rows:
        sheet.append(list(map(cell, row)))
    book.save(path)


def entries(count):
    invention, subjects = Invention(load_job("pdbi")), []
    for _ in range(count):
        repeated = subjects and invention.random.random() < REPEATED
        subjects.append(
            own := invention.random.choice(subjects) if repeated else invention.profile()
        )
        text = " ".join(
            " ".join(invention.words(WORDS)).capitalize() + "." for _ in range(SENTENCES)
        )
        yield own.names[0].title(), own.category_id, own.province_id, text


def time_import(folder, count):
    write(folder / "entries.csv", ["title", "category", "province", "description"], entries(count))
    command = ["import", "--job=pdbi", "entries.csv", "-s", f"KYAS_HOME={folder / 'home'}"]
    run(f"import {count:,} entries, SQLite", folder, *command)
    run("import them again", folder, *command)
    if programs := postgres.find_programs():
        with postgres.serve(programs) as server:
            address = f"KYAS_DATABASE_URL={server.new_database()}"
            run(f"import {count:,} entries, PostgreSQL", folder, *command, "-s", address)


def pairs(labels):
    return sum(comb(size, 2) for size in Counter(labels).values())


def time_dedupe(folder, count):
    truth, rows = zip(*Directory(count, seed=2).rows(), strict=True)
    write(folder / "companies.csv", COLUMNS, ([row[name] for name in COLUMNS] for row in rows))
    output = run(
        f"dedupe {count:,} companies", folder, "dedupe", "--job=directory", "companies.csv"
    )
    with output.open(newline="", encoding="utf-8") as file:
        found = [row["cluster_id"] for row in csv.DictReader(file)]
    right = pairs(zip(found, truth, strict=True))
    print(f"  pair precision {right / pairs(found):.3f}, recall {right / pairs(truth):.3f}")
    cells = ([row[name] for name in COLUMNS] for row in rows)
    write_workbook(folder / "companies.xlsx", list(COLUMNS), cells)
    run("the same from xlsx", folder, "dedupe", "--job=directory", "companies.xlsx")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=58_670)
    parser.add_argument("--companies", type=int, default=100_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        if options.companies:
            time_dedupe(Path(name), options.companies)
        if options.entries:
            time_import(Path(name), options.entries)


if __name__ == "__main__":
    main()
