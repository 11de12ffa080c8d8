"""All the judges that read a page, as one file."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import numpy as np

from kyas.errors import InputError
from kyas.extraction.subjects.judge import Arrays, FeatureRow, Judge, pack, unpack

GENERAL = files("kyas.extraction.subjects") / "general.npz"
_FORMAT = 1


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
    """General judges have no vocabulary. They go by layout and by a job's word lists alone."""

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
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)  # type: ignore[arg-type]
    return file.getvalue()


def load_judges(file: Traversable) -> Judges:
    try:
        return _parse(file.read_bytes())
    except (OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile, zlib.error):
        raise InputError(f"{file}: not a file of judges; `kyas fit` writes one") from None


@lru_cache(maxsize=4)
def _parse(data: bytes) -> Judges:
    groups: dict[str, Arrays] = defaultdict(dict)
    for path, array in np.load(io.BytesIO(data), allow_pickle=False).items():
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
