"""CPU time to read a saved page: parse, main text, links and metadata."""

from __future__ import annotations

import argparse
import time
from itertools import islice
from pathlib import Path

from kyas.documents import Document
from kyas.documents.archives import read_archive

PARTS = ("tree", "text", "links", "title", "author", "published", "canonical", "content_hash")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="a WARC file or a folder of pages")
    parser.add_argument("--pages", type=int, default=1000)
    args = parser.parse_args()
    captures = islice(read_archive(args.archive, print), args.pages)
    pages = [(c.document.url, c.document.body, c.document.headers) for c in captures]
    spent = dict.fromkeys(PARTS, 0.0)
    for page in pages:
        document = Document(*page)
        for part in PARTS:
            start = time.process_time()
            getattr(document, part)
            spent[part] += 1000 * (time.process_time() - start) / len(pages)
    size = sum(len(body) for _, body, _ in pages) / len(pages) / 1000
    print(f"{len(pages)} pages of {size:.0f} KB: {sum(spent.values()):.1f} ms a page")
    print(", ".join(f"{part} {milliseconds:.2f}" for part, milliseconds in spent.items()))


if __name__ == "__main__":
    main()
