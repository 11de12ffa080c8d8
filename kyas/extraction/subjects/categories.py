"""What the judge sees of a subject's category: the nouns that it is called by, and cue words."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from kyas.extraction.subjects.judges import FeatureRow, bag
from kyas.extraction.subjects.spans import SubjectSpan
from kyas.extraction.subjects.tagging import Tagged

_SENTENCES_READ = 25
_OPENING = 6
Clue = tuple[str, list[int], Tagged]  # what it is, the categories that it points to, and where


def category_rows(subject: SubjectSpan) -> tuple[list[FeatureRow], dict[int, str]]:
    """Return a row for each of the job's categories, and the best quote for those with a clue."""
    page, name = subject.page, subject.name
    texts = [page.texts[number] for number in subject.sentences[:_SENTENCES_READ]]
    numbers: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    totals: Counter[str] = Counter()
    quotes: dict[int, str] = {}
    words = {f"name {name.key}": 1.0, f"first {name.words[0]}": 1.0} | bag(name.words, "named ")
    for what, categories, text in (*_nouns(subject, words), *_cues(subject)):
        totals[what] += 1
        for category_id in categories:
            numbers[category_id][what] += 1 / len(categories)
            quotes.setdefault(category_id, text.string)
    words |= bag([word for text in texts[:_OPENING] for word in text.words if word.isalpha()])
    words |= bag([word for text in subject.context for word in text.words], "under ")
    rows = []
    for category in page.knowledge.categories.values():
        own = numbers[category.id]
        row = {what: own[what] / total for what, total in totals.items() if own[what]}
        row |= {f"others: {what}": 1 for what in totals if not own[what]}
        row |= {"cues": own["share of cues"], "narrative": category.narrative}
        rows.append(FeatureRow(row, words, str(category.id)))
    return rows, quotes


def _nouns(subject: SubjectSpan, words: dict[str, float]) -> Iterator[Clue]:
    page, name = subject.page, subject.name
    kinds = page.knowledge.kinds
    for start, end, categories in kinds.find(name.text):
        if name.start <= start < name.end:
            what = "opens its name" if start == name.start and end < name.end else "in its name"
            yield what, categories, name.text
    is_defined = False
    for place, number in enumerate(subject.sentences[:_SENTENCES_READ]):
        text, span = page.texts[number], subject.mentions.get(number)
        found = kinds.find(text)
        if place < _OPENING and not is_defined and (span or number in subject.openings):
            start = text.first.get("copulas", -1) + 1
            is_defined = start > 0
            said = [kind.value for kind in found if start <= kind.start <= start + 5]
            steps = ("defines it", "also defines it") if is_defined else ("opens its text",)
            yield from ((what, value, text) for what, value in zip(steps, said, strict=False))
            words |= bag(text.words[start : start + 6], "is ")
        for start, end, categories in found:
            if span and end == span[0]:
                yield "before its name", categories, text
            if text.reference and text.reference[0] <= start < text.reference[1]:
                yield "refers to it", categories, text
    for text in (page.texts[heading] for heading in subject.headings[:1]):
        yield from (("in its heading", kind.value, text) for kind in kinds.find(text))
    for text in subject.context:
        yield from (("above it", kind.value, text) for kind in kinds.find(text))


def _cues(subject: SubjectSpan) -> Iterator[Clue]:
    seen = set()
    for number in subject.segments[: 2 * _SENTENCES_READ]:
        text = subject.page.texts[number]
        for start, end, categories in subject.page.knowledge.cues.find(text):
            if text.words[start:end] not in seen:
                seen.add(text.words[start:end])
                yield "share of cues", categories, text
