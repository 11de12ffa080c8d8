"""Fits all of a job's judges, and reads each labelled page with judges that never saw its site."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

import numpy as np

from kyas.errors import InputError
from kyas.extraction.fitting.examples import examples_of, keys_of, name_of
from kyas.extraction.fitting.labels import PageLabel, SubjectLabel
from kyas.extraction.fitting.learning import Dataset, Size
from kyas.extraction.subjects.judges import (
    GENERAL,
    FeatureRow,
    Judge,
    Judges,
    Question,
    dump_judges,
    load_judges,
)
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.reader import Subject, read_subjects

FOLDS = 5
MIN_SITES = 10
MIN_EXAMPLES = 30  # of each answer; with fewer, a question keeps the general judge
_SEEN_ON = 3  # sites, for a word to be in the vocabulary

SIZES = defaultdict(Size) | {
    Question.SUBJECT: Size(trees=200, depth=5),
    Question.SOURCE: Size(trees=80, depth=3, leaf=15, c=10),
    Question.CATEGORY: Size(trees=80, c=3),
    Question.SECTION: Size(trees=40, depth=3, c=2),
    Question.PLOT: Size(trees=60, depth=3),
    Question.RIGHT: Size(trees=80, depth=2, leaf=30, monotonic=True),
}


@dataclass(frozen=True)
class FoundSubject:
    """A subject that was found on a labelled page, with its label if it has one."""

    page: PageLabel
    subject: Subject
    label: SubjectLabel | None

    @property
    def is_filed_rightly(self) -> bool:
        if self.label is None:
            return False
        categories, provinces = self.label.category_ids, self.label.province_ids
        in_category = not categories or self.subject.category_id in categories
        return in_category and (not provinces or self.subject.province_id in (None, *provinces))


class Fitter:
    """Fits a job's judges or, without words, general ones that serve any job and language."""

    def __init__(self, pages: Sequence[tuple[PageText, PageLabel]], *, with_words: bool) -> None:
        self._pages = pages
        self._with_words = with_words
        sites = len({label.site for _, label in pages})
        if sites < MIN_SITES:
            raise InputError(f"the labelled pages are from {sites} sites; {MIN_SITES} are needed")
        self._sites = _count_sites(pages)
        # To a labelled page, the vocabulary must look as it will to a page of a new site.
        self._other_sites = {word: n - 1 for word, n in self._sites.items() if n > _SEEN_ON}
        self._named_on: dict[str, set[str]] = defaultdict(set)
        for page, label in pages:
            for key in (key for subject in label.subjects or [] for key in keys_of(subject, page)):
                self._named_on[key].add(label.site)
        self.datasets = self._datasets()
        self.borrowed: set[Question] = set()  # the questions that have too few examples

    def cross_validate(self) -> list[FoundSubject]:
        """Return what judges make of the pages of the sites that they were not fitted on."""
        results = []
        for fold in range(FOLDS):
            judges = Judges(self._fit_all(fold), self._other_sites, ())
            for page, label in self._pages:
                if _fold_of(label.site) == fold and label.relevant is not None:
                    found = read_subjects(page, judges, self._names_outside(label.site))
                    results += [_with_label(page, label, subject) for subject in found]
        scored = [r for r in results if r.page.subjects is not None and not r.page.made_up]
        self.datasets[Question.RIGHT] = Dataset(
            [result.subject.answers for result in scored],
            [result.is_filed_rightly for result in scored],
            [result.page.site for result in scored],
        )
        judges_of_right = [self._fit(Question.RIGHT, fold) for fold in range(FOLDS)]
        return [_with_confidence(r, judges_of_right[_fold_of(r.page.site)]) for r in results]

    def dump(self) -> bytes:
        """Return the file of judges fitted on all pages. Call `cross_validate` first."""
        self.borrowed.clear()
        judges = self._fit_all(None)
        if not self._with_words:
            return dump_judges(judges, {}, [])
        return dump_judges(judges, self._sites, sorted(self._named_on))

    def _datasets(self) -> dict[Question, Dataset]:
        found: dict[Question, list[tuple[FeatureRow, bool, str]]] = {q: [] for q in Question}
        for page, label in self._pages:
            known = self._names_outside(label.site)
            for question, row, answer in examples_of(page, label, self._other_sites, known):
                found[question].append((row, answer, label.site))
        return {
            question: Dataset(*zip(*examples, strict=True)) if examples else Dataset([], [], [])
            for question, examples in found.items()
        }

    def _names_outside(self, site: str) -> set[str]:
        return {key for key, sites in self._named_on.items() if sites != {site}}

    def _fit_all(self, without_fold: int | None) -> dict[Question, Judge]:
        questions = list(Question)
        if without_fold is not None:  # confidence is judged once all folds are read
            questions.remove(Question.RIGHT)
        return {question: self._fit(question, without_fold) for question in questions}

    def _fit(self, question: Question, without_fold: int | None) -> Judge:
        dataset = self.datasets[question]
        chosen = np.flatnonzero([_fold_of(site) != without_fold for site in dataset.sites])
        yes = int(dataset.answers[chosen].sum())
        if min(yes, len(chosen) - yes) < MIN_EXAMPLES:
            self.borrowed.add(question)
            return load_judges(GENERAL).by_question[question]
        return dataset.fit(chosen, SIZES[question], with_words=self._with_words)


def _with_label(page: PageText, label: PageLabel, subject: Subject) -> FoundSubject:
    key = name_of(subject.name, page).key
    matching = (each for each in label.subjects or [] if key in keys_of(each, page))
    return FoundSubject(label, subject, next(matching, None))


def _with_confidence(result: FoundSubject, judge: Judge) -> FoundSubject:
    [confidence] = judge([result.subject.answers])
    return replace(result, subject=replace(result.subject, confidence=confidence))


def _fold_of(site: str) -> int:
    return crc32(site.encode()) % FOLDS


def _count_sites(pages: Iterable[tuple[PageText, PageLabel]]) -> Mapping[str, int]:
    words: dict[str, set[str]] = defaultdict(set)
    for page, label in pages:
        if not label.made_up:
            words[label.site].update(word for text in page.texts for word in text.words)
    counts = Counter(word for used in words.values() for word in used)
    return {word: count for word, count in sorted(counts.items()) if count >= _SEEN_ON}
