"""Train the pdbi job's gate, and print how it does on each source when trained without it."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from kyas.extraction.gate.gate import THRESHOLD
from kyas.extraction.gate.signals import FeatureReader, Features
from kyas.extraction.gate.trained import GateModel
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.jobs import Job, load_job
from training import corpus
from training.corpus import Example

Row = tuple[Example, Features]

FEWEST_USES = 4
LONGEST_WORD = 24
STRENGTH = 1.5  # scikit-learn's C
OURS_WEIGHT = 3.0  # a page turned away is lost, while one let in still meets the later stages


def answers(example: Example, features: Features) -> tuple[bool | None, bool | None]:
    """Is it heritage, and is it ours? None where the example does not tell."""
    if example.label == "other":
        return False, False if features.signals["no sign of home"] else None
    return True if example.label == "ours" else None, example.label == "ours"


def train(rows: Sequence[Row]) -> GateModel:
    uses = Counter(word for _, features in rows for word in features.words)
    words = sorted(w for w, n in uses.items() if n >= FEWEST_USES and len(w) <= LONGEST_WORD)
    signals = sorted({name for _, features in rows for name in features.signals})
    weights = np.zeros((len(words) + len(signals) + 1, 2), dtype=np.float32)
    model = GateModel(words, signals, weights)
    columns, values = zip(*(model.row(features) for _, features in rows), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    matrix = csr_matrix((np.concatenate(values), np.concatenate(columns), starts))
    importance = np.array([e.weight * (OURS_WEIGHT if e.label == "ours" else 1) for e, _ in rows])
    for question, said in enumerate(zip(*(answers(*row) for row in rows), strict=True)):
        known = [number for number, answer in enumerate(said) if answer is not None]
        fitted = LogisticRegression(C=STRENGTH, solver="liblinear", fit_intercept=False)
        fitted.fit(matrix[known], [said[number] for number in known], importance[known])
        weights[:, question] = fitted.coef_[0].round(3)
    return model


def validate(rows: Sequence[Row], made: Sequence[Row]) -> list[tuple[Example, float]]:
    """Each example's score from a model that saw nothing of its source."""
    scored = []
    for source in sorted({example.source for example, _ in rows}):
        model = train([row for row in (*rows, *made) if row[0].source != source])
        scored += [(e, model.probability(features)) for e, features in rows if e.source == source]
    return scored


def figures(scored: Sequence[tuple[Example, float]]) -> str:
    kept = Counter(example.label for example, score in scored if score >= THRESHOLD)
    total = Counter(example.label for example, _ in scored)
    parts = [f"{label} kept {kept[label]}/{count}" for label, count in sorted(total.items())]
    if total["ours"] and len(total) > 1:
        parts.append(f"F1 {2 * kept['ours'] / (kept.total() + total['ours']):.3f}")
    return ", ".join(parts)


def read_rows(job: Job, sets: Path) -> tuple[list[Row], list[Row]]:
    """The examples that were collected, and those that are made from them."""
    knowledge, reader = Knowledge(job, job.subject_rules), FeatureReader(job)
    labelled = [*corpus.culture(sets / "culture"), *corpus.written()]
    made = [corpus.moved_abroad(e, knowledge) for e in labelled if e.label == "ours"]
    made += [corpus.excerpt(e) for e in labelled if e.label != "foreign"]
    made += [corpus.for_visitors(e) for e in labelled]
    found = [*labelled, *corpus.background(sets, knowledge)]
    return (
        [(e, reader.read(e.title, e.text, e.language)) for e in found],
        [(e, reader.read(e.title, e.text, e.language)) for e in made if e],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="holds culture, background, graph and pages")
    parser.add_argument("--output", type=Path, default="kyas/jobs/bundled/pdbi/gate.npz")
    args = parser.parse_args()
    rows, made = read_rows(load_job("pdbi"), args.sets)
    scored = validate(rows, made)
    for source in sorted({example.source for example, _ in scored}):
        print(f"{source}: {figures([pair for pair in scored if pair[0].source == source])}")
    pages = {example.source for example, _ in scored if example.held_out}
    print(f"all culture pages: {figures([pair for pair in scored if pair[0].source in pages])}")
    print(f"their held-out part: {figures([pair for pair in scored if pair[0].held_out])}")
    args.output.write_bytes(train([*rows, *made]).dump())


if __name__ == "__main__":
    main()
