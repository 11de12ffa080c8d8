"""The fitted judges that read a page. Each gives the chance that the answer to a question is yes.

A linear model scores a row's words. Boosted trees then weigh that score with the row's numbers.
Both are plain arrays, so a model loads without scikit-learn and without pickle.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import chain, count, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kyas.errors import InputError
from kyas.extraction.npz import DAMAGED, dump_arrays, load_arrays

Floats = NDArray[np.float64]
Arrays = dict[str, NDArray[Any]]
Numbers = dict[str, float]

WORD_SCORE = "score of the words"
# Numbers that hold for one language only begin with this, and general judges do without them.
LEXICAL = "lexical: "
GENERAL = files("kyas.extraction.subjects") / "general.npz"
_FORMAT = 1


class FeatureRow(NamedTuple):
    """What a judge sees of one case. A number that is left out is 0."""

    numbers: Mapping[str, float]
    words: Mapping[str, float]
    option: str = ""  # which answer the row stands for, where a question has several


@dataclass(frozen=True)
class WordWeights:
    by_option: dict[str, dict[str, float]] = field(default_factory=dict)

    def scores(self, rows: Sequence[FeatureRow]) -> Floats:
        """Score each row. Rows that differ only in their option look their words up once."""
        lines, table = self._table
        bags = {id(row.words): row.words for row in rows}
        ends = np.cumsum([len(words) for words in bags.values()])
        found = map(lines.get, chain.from_iterable(bags.values()), repeat(-1))
        values = chain.from_iterable(words.values() for words in bags.values())
        terms = table[np.fromiter(found, np.intp)] * np.fromiter(values, np.float64)[:, None]
        running = np.vstack([table[-1], terms.cumsum(axis=0)])
        sums = np.diff(running[[0, *ends]], axis=0)
        bag_of = dict(zip(bags, count()))
        option_of = dict(zip(self.by_option, count()))
        chosen: Floats = sums[
            [bag_of[id(row.words)] for row in rows], [option_of.get(row.option, -1) for row in rows]
        ]
        return chosen

    @cached_property
    def _table(self) -> tuple[dict[str, int], Floats]:
        """Return a line for each word and a column for each option; the last are the unknown."""
        words = dict.fromkeys(chain.from_iterable(self.by_option.values()))
        lines = dict(zip(words, count()))
        table = np.zeros((len(lines) + 1, len(self.by_option) + 1))
        for column, weights in enumerate(self.by_option.values()):
            table[[lines[word] for word in weights], column] = list(weights.values())
        return lines, table


@dataclass(frozen=True)
class Trees:
    """The nodes of all trees in one table. A leaf is its own left and right child."""

    roots: NDArray[np.int32]
    column: NDArray[np.int32]
    threshold: Floats
    children: NDArray[np.int32]
    value: Floats
    depth: int

    def log_odds(self, matrix: Floats) -> Floats:
        nodes = np.broadcast_to(self.roots, (len(matrix), len(self.roots)))
        cells, children = matrix.ravel(), self.children.ravel()
        row_starts = np.arange(len(matrix))[:, None] * matrix.shape[1]
        for _ in range(self.depth):
            goes_right = cells[row_starts + self.column[nodes]] > self.threshold[nodes]
            nodes = children[2 * nodes + goes_right]
        total: Floats = self.value[nodes].sum(axis=1)
        return total


class Judge:
    def __init__(self, columns: Sequence[str], weights: WordWeights, trees: Trees) -> None:
        self._columns = {name: number for number, name in enumerate(columns)}
        self._weights = weights
        self._trees = trees

    def __call__(self, rows: Sequence[FeatureRow]) -> list[float]:
        """Return a probability for each row."""
        if not rows:
            return []
        matrix = to_matrix(rows, self._columns)
        if WORD_SCORE in self._columns:
            matrix[:, self._columns[WORD_SCORE]] = self._weights.scores(rows)
        chances: list[float] = ((1 + np.tanh(self._trees.log_odds(matrix) / 2)) / 2).tolist()
        return chances

    def to_arrays(self) -> Arrays:
        arrays: Arrays = {name: np.asarray(value) for name, value in vars(self._trees).items()}
        arrays["columns"] = pack(list(self._columns))
        arrays["options"] = pack(list(self._weights.by_option))
        for number, weights in enumerate(self._weights.by_option.values()):
            arrays[f"words {number}"] = pack(list(weights))
            arrays[f"weights {number}"] = np.array(list(weights.values()), dtype=np.float16)
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Judge:
        by_option = {}
        for number, option in enumerate(unpack(arrays["options"])):
            words, weights = unpack(arrays[f"words {number}"]), arrays[f"weights {number}"].tolist()
            by_option[option] = dict(zip(words, weights, strict=True))
        nodes = {
            name: arrays[name] for name in ("roots", "column", "threshold", "children", "value")
        }
        trees = Trees(**nodes, depth=int(arrays["depth"]))
        return cls(unpack(arrays["columns"]), WordWeights(by_option), trees)


def to_matrix(rows: Sequence[FeatureRow], columns: Mapping[str, int]) -> Floats:
    """Return a line for each row. A last column takes the numbers that have none of their own."""
    names = chain.from_iterable(row.numbers for row in rows)
    values = chain.from_iterable(row.numbers.values() for row in rows)
    lines = np.repeat(np.arange(len(rows)), np.array([len(row.numbers) for row in rows], np.intp))
    places = np.fromiter(map(columns.get, names, repeat(-1)), np.intp, len(lines))
    matrix = np.zeros((len(rows), len(columns) + 1))
    matrix[lines, places] = np.fromiter(values, np.float64, len(lines))
    return matrix


def bag(words: Sequence[str], prefix: str = "") -> dict[str, float]:
    """Return words as features whose total weight does not grow with the text."""
    distinct = dict.fromkeys([prefix + word for word in words] if prefix else words)
    return dict.fromkeys(distinct, 2 / (len(distinct) + 3) ** 0.5)


def pack(strings: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("".join(f"{string}\n" for string in strings).encode(), dtype=np.uint8)


def unpack(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")[:-1]


class Question(StrEnum):
    SOURCE = "source"  # May the page be cited?
    SUBJECT = "subject"  # Does this phrase name a subject of the page?
    TITLE = "title"  # Is this the form of its name that an editor would use?
    CATEGORY = "category"
    ABOUT = "about"  # Is the sentence about the subject?
    STATES = "states"  # Does it state something?
    ALONE = "alone"  # Can it stand alone, as it is?
    OPENS = "opens"  # Could it open an entry?
    DEFINES = "defines"  # Does it also say what kind of thing the subject is?
    PLOT = "plot"  # Does a tale's summary need it?
    SECTION = "section"
    ORIGIN = "origin"  # Is the subject said to be from this place?
    RIGHT = "right"  # Given all these answers, are the name and the filing right?


@dataclass(frozen=True)
class Judges:
    """A judge for each question. General ones have no vocabulary: only layout and word lists."""

    by_question: Mapping[Question, Judge]
    sites: Mapping[str, int]  # on how many sites each word was seen
    names: Container[str]  # the keys of the names that were labelled

    def ask(self, question: Question, rows: Sequence[FeatureRow]) -> list[float]:
        return self.by_question[question](rows)


def dump_judges(
    judges: Mapping[Question, Judge], sites: Mapping[str, int], names: Sequence[str]
) -> bytes:
    arrays: Arrays = {"format": np.array(_FORMAT), "names": pack(names), "words": pack(list(sites))}
    arrays["sites"] = np.array(list(sites.values()), dtype=np.int32)
    for question, judge in judges.items():
        arrays |= {f"{question}/{name}": array for name, array in judge.to_arrays().items()}
    return dump_arrays(**arrays)


def load_judges(file: Traversable) -> Judges:
    try:
        return _parse(file.read_bytes())
    except DAMAGED:
        raise InputError(f"{file}: not a file of judges; `kyas fit` writes one") from None


@lru_cache(maxsize=4)
def _parse(data: bytes) -> Judges:
    groups: dict[str, Arrays] = defaultdict(dict)
    for path, array in load_arrays(data).items():
        question, _, name = path.rpartition("/")
        groups[question][name] = array
    shared = groups[""]
    if shared["format"] != _FORMAT:
        raise ValueError("another format")
    return Judges(
        {question: Judge.from_arrays(groups[question]) for question in Question},
        dict(zip(unpack(shared["words"]), shared["sites"].tolist(), strict=True)),
        frozenset(unpack(shared["names"])),
    )
