"""Refits the weights that link companies, and cross-validates the result against the built-in.

    python -m training.linkage FOLDER...

Each NAME.csv has the columns name, address, city, zip and phone, or some of them. NAME.truth.json
has its `cluster_of_row`. The built-in weights decide what the files do not show.
"""

import argparse
import csv
import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from zlib import crc32

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.companies import Directory
from kyas.jobs import load_job
from kyas.matching.linkage.features import WEIGHTS, ListingMatcher
from kyas.matching.linkage.linker import Linker, candidate_pairs, count_holders

PRIOR = {str(name): weight for name, weight in WEIGHTS.items()}
FOLDS = 4
FILE_WEIGHT = 300  # each file counts as so many true pairs
WRONG_LINK = 2  # costs as much as so many missed ones
JOB = load_job("directory")
COLUMNS = {"address": "street", "zip": "postal_code"}


class Listings:
    """A labelled file, with the features of each pair that the linker would compare."""

    def __init__(self, rows: Iterable[Mapping[str, str]], clusters: Sequence[Hashable]) -> None:
        linker = Linker(JOB)
        self.records = [linker.reader.read(row) for row in rows]
        self.true_pairs = pairs_of(clusters)
        self.folds = [crc32(str(cluster).encode()) % FOLDS for cluster in clusters]
        holders = count_holders(set(self.records))
        matcher = ListingMatcher(linker.rules, linker.reader, holders)
        self.pairs = list(candidate_pairs(self.records, holders))
        found = (dict(matcher.features(self.records[a], self.records[b])) for a, b in self.pairs)
        self.features = np.array([[one.get(n, n == "bias") for n in PRIOR] for one in found], float)
        self.labels = np.array([pair in self.true_pairs for pair in self.pairs])
        # A cluster counts by its rows, and not by its pairs.
        sizes = Counter(clusters)
        shares = [2 / max(sizes[clusters[a]], sizes[clusters[b]], 2) for a, b in self.pairs]
        self.shares = np.where(self.labels, 1, WRONG_LINK) * shares
        self.shares *= FILE_WEIGHT / self.shares[self.labels].sum()

    def outcomes(self, weights: Mapping[str, float], fold: int | None = None) -> Counter[str]:
        """Link the whole file, and count the pairs whose first row is in the fold."""
        linker = Linker(JOB)
        linker.rules = linker.rules.model_copy(update={"weights": weights})
        links = linker.link(self.records)
        found = pairs_of([links[n].first if n in links else n for n in range(len(self.records))])
        true = self.true_pairs
        kinds = {"right": found & true, "wrong": found - true, "missed": true - found}
        return Counter(
            kind for kind in kinds for a, _ in kinds[kind] if fold in (None, self.folds[a])
        )


def pairs_of(clusters: Sequence[Hashable]) -> set[tuple[int, int]]:
    members = defaultdict(list)
    for row, cluster in enumerate(clusters):
        members[cluster].append(row)
    return {pair for rows in members.values() for pair in combinations(rows, 2)}


def fit(files: Iterable[Listings], pull: float, without: int | None = None) -> dict[str, float]:
    """Return logistic weights that `pull` draws towards the built-in. One fold may be left out."""
    parts = []
    for file in files:
        kept = [without not in (file.folds[a], file.folds[b]) for a, b in file.pairs]
        parts.append((file.features[kept], file.labels[kept], file.shares[kept]))
    features, labels, shares = (np.concatenate(part) for part in zip(*parts, strict=True))
    prior = np.array([*PRIOR.values()])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, shift = features @ weights, weights - prior
        value = shares @ (np.logaddexp(0, odds) - labels * odds) + pull * shift @ shift / 2
        return value, features.T @ (shares * (expit(odds) - labels)) + pull * shift

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 1) for name, weight in zip(PRIOR, fitted, strict=True)}


def read(path: Path) -> Listings:
    with path.open(encoding="utf-8", newline="") as file:
        rows = [{COLUMNS.get(k, k): v for k, v in row.items()} for row in csv.DictReader(file)]
    return Listings(rows, json.loads(path.with_suffix(".truth.json").read_text())["cluster_of_row"])


def scores(counts: Counter[str]) -> str:
    right, wrong, missed = counts["right"], counts["wrong"], counts["missed"]
    f1 = 2 * right / (2 * right + wrong + missed)
    return f"{right / (right + wrong):.3f}/{right / (right + missed):.3f}/{f1:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--pull", type=float, default=40, help="towards the built-in weights")
    arguments = parser.parse_args()
    paths = sorted(path for folder in arguments.folders for path in folder.glob("*.csv"))
    files = {path.stem: read(path) for path in paths}
    companies, rows = zip(*Directory(1500, seed=1).rows(), strict=True)
    files["invented"] = Listings(rows, companies)  # the only file with websites and chains
    by_fold = [fit(files.values(), arguments.pull, fold) for fold in range(FOLDS)]
    weights = fit(files.values(), arguments.pull)
    print("Precision/recall/F1")
    for name, file in files.items():
        folded = sum((file.outcomes(w, n) for n, w in enumerate(by_fold)), Counter[str]())
        print(
            f"{name}: built-in {scores(file.outcomes(PRIOR))}, cross-validated {scores(folded)},",
            f"fitted {scores(file.outcomes(weights))}",
        )
    print(weights)


if __name__ == "__main__":
    main()
