"""Takes a generated book through the `pdbi` job up to extraction, whole and with a kill halfway.

    python benchmarks/pdf.py [--pages 2000] [--all-stages]

Linux only: memory is read from /proc.
"""

from __future__ import annotations

import argparse
import os
import random
import resource
import sqlite3
import subprocess
import sys
import tempfile
import textwrap
import time
from contextlib import closing, suppress
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

KYAS = Path(sys.executable).with_name("kyas")
LINES = 46  # on a page
SYLLABLES = [consonant + vowel for consonant in "bdgklmnprst" for vowel in "aiu"]
PLACES = ["Aceh", "Bali", "Jambi", "Lampung", "Maluku", "Gorontalo", "Banten", "Bengkulu"]
SENTENCES = [
    "Gerakan {name} menggambarkan kehidupan masyarakat {0} ketika musim panen {1} tiba.",
    "Tarian ini dibawakan oleh para penari yang mengenakan kain {0} dan membawa {1}.",
    "Pada masa lalu {name} dipentaskan dalam upacara adat {0} di halaman rumah {1}.",
    "Iringan musiknya berasal dari gendang {0} dan gong {1} yang ditabuh bergantian.",
    "Makna gerak {0} adalah rasa syukur dan penghormatan kepada leluhur {1}.",
    "Sanggar {0} mengajarkan tarian ini kepada anak-anak di kampung {1} setiap pekan.",
]


def write_book(file: Path, pages: int) -> None:
    """A made-up dance on every two pages, which are full, with a running head and a number."""
    chance = random.Random(0)

    def word() -> str:
        return "".join(chance.choices(SYLLABLES, k=4))

    canvas, name = Canvas(str(file), pagesize=A4), ""
    for page in range(pages):
        canvas.setFont("Times-Italic", 9)
        canvas.drawString(60, 805, "Ensiklopedi Tari")
        canvas.drawString(290, 30, str(page + 1))
        opening = ""
        if page % 2 == 0:
            name = f"Tari {word().title()}"
            canvas.setFont("Helvetica-Bold", 16)
            canvas.drawString(60, 770, name)
            opening = f"{name} adalah tarian tradisional dari {chance.choice(PLACES)}. "
        lines: list[str] = []
        while len(lines) < LINES - 5:
            said = (chance.choice(SENTENCES).format(word(), word(), name=name) for _ in range(6))
            lines += [*textwrap.wrap(opening + " ".join(said), 95), ""]
            opening = ""
        canvas.setFont("Times-Roman", 11)
        for number, line in enumerate(lines):
            canvas.drawString(60, 745 - 14 * number, line)
        canvas.showPage()
    canvas.save()


def resident(pid: int) -> int:
    """In KB, with the process's children."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() >> 10
        lists = (file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(resident(int(child)) for text in lists for child in text.split())
    return 0


def extracted(home: Path) -> set[tuple[str, int]]:
    """A unit that is extracted again gives its candidates the id of the later run."""
    address = f"file:{home}/kyas.db?mode=ro"
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as db:
        return set(db.execute("select candidate_id, run_id from candidates"))
    return set()


def crawl(label: str, book: Path, home: Path, off: list[str], kill_at: int | None = None) -> None:
    command = [KYAS, "crawl", "archive", "-a", "job=pdbi", "-a", f"path={book}", *off]
    started, peak = time.monotonic(), 0
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"KYAS_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident(process.pid))
            if kill_at and len(extracted(home)) >= kill_at:
                process.kill()
            time.sleep(0.2)
    if process.returncode > 0:
        sys.exit(f"{label}: the crawl failed")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    seconds, found = time.monotonic() - started, len(extracted(home))
    print(f"{label}: {seconds:.1f} s, {cpu:.1f} s of CPU, {peak >> 10} MB, {found} candidates")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=2000)
    parser.add_argument("--all-stages", action="store_true", help="decide and publish too")
    arguments = parser.parse_args()
    off = [] if arguments.all_stages else ["-s", "KYAS_ENCODE_ENABLED=0"]
    with tempfile.TemporaryDirectory() as name:
        book, whole, killed = (Path(name) / part for part in ("book.pdf", "whole", "killed"))
        write_book(book, arguments.pages)
        crawl("whole", book, whole, off)
        crawl("killed", book, killed, off, kill_at=len(extracted(whole)) // 2)
        finished = extracted(killed)
        crawl("resumed", book, killed, off)
        repeated = len(finished - extracted(killed))
        missing = len({c for c, _ in extracted(whole)} - {c for c, _ in extracted(killed)})
    print(f"{repeated} of {len(finished)} finished units repeated, {missing} missing")
    sys.exit(bool(repeated or missing or not finished))


if __name__ == "__main__":
    main()
