"""Train the ranker of titles, and print how pages are read on sites that it has not seen.

The pages and labels are WCXB's (Murrough Foley, CC BY 4.0).
"""

from __future__ import annotations

import argparse
import gzip
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from kyas.documents import Document
from kyas.documents.archives import read_archive
from kyas.documents.titles import Features, as_matrix, candidates, settled_title
from kyas.utils.urls import normalise, site_of

FOLDS = 8
PENALTY = 10.0
SAME_WORDS = 0.8

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Page:
    site: int  # a hash: the rules were written on the pages where it is even
    rows: list[Features]
    right: list[bool]
    settled: bool | None  # whether the title is right, if the ranker is not asked
    marks: dict[str, float]  # of what no model decides

    @property
    def fold(self) -> int:
        return self.site // 2 % FOLDS


def word_f1(found: str | None, truth: str) -> float:
    ours, theirs = (Counter(re.findall(r"\w+", text.lower())) for text in (found or "", truth))
    size = ours.total() + theirs.total()
    return 2 * (ours & theirs).total() / size if size else 1


def read_pages(folder: Path) -> Iterator[Page]:
    with gzip.open(folder / "labels.jsonl.gz") as file:
        labels = {normalise(label["url"]): label for label in map(json.loads, file)}
    for path in sorted(folder.glob("*.warc.gz")):
        for document in (capture.document for capture in read_archive(path, print)):
            if (label := labels.get(normalise(document.url))) and label["title"]:
                headline = document._headline
                found = candidates(document.url, headline, document.meta, document.lines)
                settled = settled_title(document.url, headline, document.meta, document.lines)
                if not found:
                    settled = headline.text
                yield Page(
                    zlib.crc32(site_of(document.url).encode()),
                    list(found.values()),
                    [word_f1(text, label["title"]) >= SAME_WORDS for text in found],
                    None if settled is None else word_f1(settled, label["title"]) >= SAME_WORDS,
                    marks(document, headline.text, label),
                )


def marks(document: Document, headline: str, label: dict[str, str]) -> dict[str, float]:
    found = {
        "text F1": word_f1(document.text, label["text"]),
        "title by rules": word_f1(headline, label["title"]) >= SAME_WORDS,
    }
    if label["author"]:
        found["author"] = word_f1(document.author, label["author"]) >= SAME_WORDS
    if label["published"]:
        found["date"] = (document.published or "").startswith(label["published"])
    return found


def train(pages: Sequence[Page], names: list[str]) -> Array:
    """The weights under which a softmax over each page's candidates most favours the right ones."""
    telling = [page for page in pages if any(page.right) and not all(page.right)]
    matrix = np.vstack([as_matrix(page.rows, names) for page in telling])
    right = np.concatenate([page.right for page in telling])
    owner = np.repeat(np.arange(len(telling)), [len(page.right) for page in telling])

    def loss(weights: Array) -> tuple[float, Array]:
        odds = np.exp(matrix @ weights)
        every, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = matrix.T @ (odds / every[owner] - odds * right / good[owner])
        cost = np.log(every / good).sum() + PENALTY * weights @ weights
        return cost, slope + 2 * PENALTY * weights

    weights: Array = minimize(loss, np.zeros(matrix.shape[1]), jac=True, method="L-BFGS-B").x
    return weights.round(3)


def validate(pages: Sequence[Page], names: list[str]) -> None:
    """Mark each page's title by a model that saw nothing of its site."""
    for fold in range(FOLDS):
        weights = train([page for page in pages if page.fold != fold], names)
        for page in (page for page in pages if page.fold == fold):
            page.marks["title"] = (
                page.settled
                if page.settled is not None
                else page.right[(as_matrix(page.rows, names) @ weights).argmax()]
            )


def figures(pages: Sequence[Page]) -> str:
    kinds = sorted({kind for page in pages for kind in page.marks})
    values = {kind: [page.marks[kind] for page in pages if kind in page.marks] for kind in kinds}
    return ", ".join(f"{kind} {fmean(marks):.3f} ({len(marks)})" for kind, marks in values.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, help="holds labels.jsonl.gz and WARC files")
    parser.add_argument("--output", type=Path, default="kyas/documents/titles.npz")
    args = parser.parse_args()
    pages = list(read_pages(args.pages))
    names = sorted({name for page in pages for row in page.rows for name in row})
    validate(pages, names)
    print("development sites:", figures([page for page in pages if page.site % 2 == 0]))
    print("held-out sites:", figures([page for page in pages if page.site % 2]))
    np.savez_compressed(args.output, names=names, weights=train(pages, names))


if __name__ == "__main__":
    main()
