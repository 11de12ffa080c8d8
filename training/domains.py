"""Train the text layer of detection, and print how the whole cascade does on unseen sites.

The pages are those of the Web Content Extraction Benchmark (Murrough Foley, CC BY 4.0), Open Terms
Archive (ODC-By), the Kubernetes Authors' case studies (CC BY 4.0), CMU's WebKB, Zyte's product
extraction benchmark (MIT), and the tests of metascraper (MIT), extruct (BSD) and City Bureau's
city-scrapers (MIT). Their domains are model-labelled.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import softmax

from kyas.extraction.domains.detection import Detector
from kyas.extraction.domains.layers import Layers
from kyas.extraction.domains.tally import GROUP
from kyas.extraction.domains.trained import TextModel, kind_of
from kyas.items import Detection
from kyas.jobs import Job, load_job
from training.domain_pages import Example, collected, with_variants, written

Array = NDArray[Any]
Scored = list[tuple[Example, Detection]]

FOLDS, INNER_FOLDS = 5, 3
FEWEST_SITES = 3  # that use a word, so that the model learns no site by its name
LONGEST_WORD = 24
SCALES = {  # how much say each bag has
    "url": 1.0,
    "title": 0.7,
    "headings": 0.7,
    "text": 1.5,
    "form": 1.5,
    "aside": 1.0,
    "classes": 1.0,
    "repeated": 0.7,
    "markup": 1.0,
}
PENALTY = 0.1
# What a clue adds for each point of confidence above DOUBT, before the pages have their say.
TRUST, DOUBT, TRUST_PENALTY = 6.0, 0.35, 10.0
GROUP_TRUST = 2.0  # set, not trained: few labelled pages share a folder
FIRST_LABEL = 0.15  # how much the best of two acceptable domains is preferred
BALANCE = 0.3
SHARPNESS = (0.7, 0.85, 1.0, 1.15, 1.3)
GREEN_PRECISION = 0.985


def fit(real: Sequence[Example], invented: Sequence[Example]) -> TextModel:
    examples = with_variants(real, invented)
    domains = sorted({example.domains[0] for example in examples}, key=str)
    vocabulary = {bag: _vocabulary(bag, real, invented) for bag in SCALES}
    scales = np.array([1.0, *(SCALES[bag] for bag, words in vocabulary.items() for _ in words)])
    blank = TextModel(domains, vocabulary, np.zeros((len(scales), len(domains)), np.float32), {})
    expected = {kind_of(c): TRUST * (c.confidence - DOUBT) for e in examples for c in e.clues}
    kinds = list(expected)
    clues = np.zeros((len(examples), len(domains), len(kinds)))
    for number, example in enumerate(examples):
        for clue in example.clues:
            clues[number, domains.index(clue.domain), kinds.index(kind_of(clue))] = 1
    right = np.array([[domain in e.domains for domain in domains] for e in examples])
    best = np.array([[domain == e.domains[0] for domain in domains] for e in examples])
    importance = np.array([example.weight for example in examples])
    sizes = importance @ best
    importance *= best @ (sizes.mean() / sizes) ** BALANCE
    words, prior = _matrix(blank, examples, scales), np.array([*expected.values()])
    weights, trust = _solve(words, clues, prior, right, best, importance)
    learnt = dict(zip(kinds, trust.tolist(), strict=True)) | {GROUP: GROUP_TRUST}
    return TextModel(domains, vocabulary, (weights * scales[:, None]).astype(np.float32), learnt)


def _vocabulary(bag: str, real: Sequence[Example], invented: Sequence[Example]) -> list[str]:
    sites: dict[str, set[str]] = defaultdict(set)
    for example in real:
        sites[example.site] |= example.bags[bag]
    uses = Counter(word for words in sites.values() for word in words)
    uses.update(word for example in invented for word in [*example.bags[bag]] * 2)
    return sorted(w for w, n in uses.items() if n >= FEWEST_SITES and len(w) <= LONGEST_WORD)


def _matrix(model: TextModel, examples: Sequence[Example], scales: Array) -> csr_matrix:
    rows, values = zip(*(model.encode(example.bags) for example in examples), strict=True)
    columns, starts = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
    scaled = (np.concatenate(values) * scales[columns]).astype(np.float32)
    return csr_matrix((scaled, columns, starts), shape=(len(examples), len(scales)))


def _solve(
    words: csr_matrix, clues: Array, prior: Array, right: Array, best: Array, importance: Array
) -> tuple[Array, Array]:
    """Softmax regression in which any acceptable domain is a right answer."""
    kinds = clues.shape[2]

    def loss(flat: Array) -> tuple[float, Array]:
        weights, trust = flat[kinds:].reshape(-1, right.shape[1]), flat[:kinds]
        odds = softmax(words @ weights.astype(np.float32) + clues @ trust, axis=1) + 1e-12
        accepted = (odds * right).sum(axis=1)
        likelihood = (1 - FIRST_LABEL) * np.log(accepted) + FIRST_LABEL * np.log(odds[best])
        wanted = (1 - FIRST_LABEL) * odds * right / accepted[:, None] + FIRST_LABEL * best
        error = (odds - wanted) * importance[:, None]
        cost = PENALTY * (weights**2).sum() + TRUST_PENALTY * ((trust - prior) ** 2).sum()
        slopes = (
            np.tensordot(error, clues) + TRUST_PENALTY * (trust - prior),
            (words.T @ error.astype(np.float32) + PENALTY * weights).ravel(),
        )
        return cost / 2 - importance @ likelihood, np.concatenate(slopes)

    start = np.concatenate([prior, np.zeros(words.shape[1] * right.shape[1])])
    options = {"maxiter": 50, "maxcor": 5}
    found = minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x
    return found[kinds:].reshape(-1, right.shape[1]), found[:kinds].clip(0)


def sharpened(model: TextModel, factor: float) -> TextModel:
    vocabulary = {bag: list(rows) for bag, rows in model.rows.items()}
    trust = {kind: value * factor for kind, value in model.trust.items()}
    return TextModel(model.domains, vocabulary, model.weights * np.float32(factor), trust)


def folds(real: Sequence[Example], count: int) -> Iterator[tuple[list[Example], list[Example]]]:
    """Pages to train on and pages to score, which share no registered domain."""
    places = [(crc32(example.site.encode()) % count, example) for example in real]
    for fold in range(count):
        rest = [example for place, example in places if place != fold]
        yield rest, [example for place, example in places if place == fold and example.scored]


def score(job: Job, model: TextModel, examples: Sequence[Example]) -> Scored:
    detector = Detector(job, text=model)
    return [(example, detector.weigh(example.clues, example.bags)) for example in examples]


def train(job: Job, real: Sequence[Example], invented: Sequence[Example]) -> TextModel:
    """As sure of itself as it can be while green stays right on sites that it has not seen."""
    tried = [(fit(rest, invented), held) for rest, held in folds(real, INNER_FOLDS)]

    def holds(factor: float) -> bool:
        scored = [pair for m, held in tried for pair in score(job, sharpened(m, factor), held)]
        return figures(scored)["green precision"] >= GREEN_PRECISION

    factor = next(filter(holds, reversed(SHARPNESS)), SHARPNESS[0])
    return sharpened(fit(real, invented), factor)


def figures(scored: Scored) -> dict[str, float]:
    marks: dict[str, list[bool]] = defaultdict(list)
    for example, detection in scored:
        right = detection.domain in example.domains
        for name in ("accuracy", f"{detection.colour} precision", f"recall {example.domains[0]}"):
            marks[name].append(right)
        for colour in ("green", "yellow", "amber"):
            marks[f"{colour} share"].append(detection.colour == colour)
    found = {name: fmean(values) for name, values in sorted(marks.items())}
    return found | {"macro recall": fmean(v for name, v in found.items() if "recall" in name)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="holds pages and products")
    parser.add_argument("--no-figures", action="store_true", help="only train, which is quicker")
    parser.add_argument(
        "--output", type=Path, default="kyas/jobs/bundled/site_search/detection/text.npz"
    )
    args = parser.parse_args()
    job = load_job("site-search")
    layers = Layers(job)
    real, invented = list(collected(args.sets, layers)), list(written(layers))
    args.output.write_bytes(train(job, real, invented).dump())
    if not args.no_figures:
        scored: Scored = []
        for rest, held in folds(real, FOLDS):
            scored += score(job, train(job, rest, invented), held)
        print(f"{len(scored)} pages of {len({example.site for example, _ in scored})} sites")
        for name, value in figures(scored).items():
            print(f"{name}: {value:.3f}")


if __name__ == "__main__":
    main()
