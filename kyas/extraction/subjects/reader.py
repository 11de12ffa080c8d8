"""Reads the subjects of a document."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, replace

from kyas.documents import Document
from kyas.extraction.fields.scopes import Unit
from kyas.extraction.subjects.categories import category_rows
from kyas.extraction.subjects.facts import Scored, find_facts, score_sentences
from kyas.extraction.subjects.gazetteer import Rank
from kyas.extraction.subjects.judges import GENERAL, FeatureRow, Judges, Question, load_judges
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.naming import Choice, choose_names, find_aliases
from kyas.extraction.subjects.origins import PlaceClue, origin_clues
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.sources import source_row
from kyas.extraction.subjects.spans import SubjectSpan, divide
from kyas.items import DEFINITION, MIN_FACT_CONFIDENCE, Evidence, Fact
from kyas.jobs import Job
from kyas.jobs.subjects import SubjectRules

LAYER = "subject"
MIN_CATEGORY = 0.1
MIN_ORIGIN = 0.3
MIN_ORIGIN_OF_A_KIND = 0.7  # a page on batik names the places of its varieties


@dataclass(frozen=True, kw_only=True)
class Subject:
    unit: Unit
    name: str
    aliases: list[str]
    category_id: int | None
    province_id: int | None
    origin: str | None
    is_of_people: bool  # its origin is a people, not a place
    facts: list[Fact]
    evidence: dict[str, Evidence]
    language: str | None
    citable: float  # the chance that its page may be cited
    answers: FeatureRow  # what its confidence is judged from
    confidence: float = 0.0


@dataclass(frozen=True)
class _Either:
    first: Container[str]
    second: Container[str]

    def __contains__(self, key: object) -> bool:
        return key in self.first or key in self.second


class SubjectReader:
    """Reads subjects. `known` has the keys of names that the library holds already."""

    def __init__(self, job: Job, rules: SubjectRules, known: Container[str] = ()) -> None:
        self._knowledge = Knowledge(job, rules)
        self._general_judges = load_judges(GENERAL)
        self._own_judges = load_judges(rules.judges or GENERAL)
        self._known = known

    def read(self, document: Document) -> list[Subject]:
        """Return the page's subjects, the main one first."""
        page = PageText(document, self._knowledge)
        in_language = page.language in (self._knowledge.language, None)
        judges = self._own_judges if in_language else self._general_judges
        subjects = read_subjects(page, judges, _Either(judges.names, self._known))
        chances = judges.ask(Question.RIGHT, [subject.answers for subject in subjects])
        return [replace(s, confidence=round(c, 3)) for s, c in zip(subjects, chances, strict=True)]


def read_subjects(page: PageText, judges: Judges, known: Container[str]) -> list[Subject]:
    choices = _without_aliases(page, choose_names(page, judges, known))
    if not choices:
        return []
    [citable] = judges.ask(Question.SOURCE, [source_row(page, judges.sites)])
    spans = divide(page, [choice.name for choice in choices])
    best = max(choice.chance for choice in choices)
    return [
        _subject(span, judges, citable, {"name": choice.chance, "best name": best})
        for span, choice in zip(spans, choices, strict=True)
        if span.segments or span.is_alone
    ]


def _without_aliases(page: PageText, choices: list[Choice]) -> list[Choice]:
    """Drop each name that the text gives as another name of an earlier subject."""
    if len(choices) < 2:
        return choices
    kept: list[Choice] = []
    taken: set[str] = set()
    for choice in choices:
        if choice.name.key not in taken:
            kept.append(choice)
            [span] = divide(page, [choice.name])
            span.segments = sorted(span.mentions)
            taken.update(alias.key for alias in find_aliases(span))
    return kept


def _subject(
    span: SubjectSpan, judges: Judges, citable: float, answers: dict[str, float]
) -> Subject:
    page = span.page
    quotes = {"entity_name": span.name.text.string}
    span.category_id, answers["category"], quotes["category_id"] = _category(span, judges)
    province, origin, answers["province"] = _origin(span, judges)
    quotes["province_id"] = province.quote if province else ""
    quotes["origin"] = origin.quote if origin else ""
    scored = score_sentences(span, judges)
    facts = _grounded(find_facts(span, scored, judges), page.document)
    sound = [
        fact.confidence or 0 for fact in facts if (fact.confidence or 0) >= MIN_FACT_CONFIDENCE
    ]
    answers |= {"sound facts": sum(sound), "only subject": span.is_alone}
    answers["definition"] = sound[0] if sound and facts[0].section == DEFINITION else 0
    return Subject(
        unit=_unit(span, scored),
        name=str(span.name),
        aliases=[str(alias) for alias in find_aliases(span)],
        category_id=span.category_id,
        province_id=province.place.provinces[0] if province else None,
        origin=origin.place.name if origin else None,
        is_of_people=origin is not None and page.knowledge.gazetteer.is_people(origin.place),
        facts=facts,
        evidence={key: Evidence(layer=LAYER, quote=q) for key, q in quotes.items() if q},
        language=page.language,
        citable=round(citable, 3),
        answers=FeatureRow(answers, {}),
    )


def _category(span: SubjectSpan, judges: Judges) -> tuple[int | None, float, str]:
    """Return the likeliest category, its share of the chances, and a quote for it."""
    rows, quotes = category_rows(span)
    chances = judges.ask(Question.CATEGORY, rows)
    if max(chances, default=0) < MIN_CATEGORY:
        return None, float(not rows), ""
    category_id = int(rows[chances.index(max(chances))].option)
    share = max(chances) / max(1.0, sum(chances))
    return category_id, share, quotes.get(category_id, span.name.text.string)


def _origin(span: SubjectSpan, judges: Judges) -> tuple[PlaceClue | None, PlaceClue | None, float]:
    """Return the statement of its province, that of a place within it, and how sure that is."""
    clues = origin_clues(span, judges.sites)
    chances = judges.ask(Question.ORIGIN, [clue.row for clue in clues])
    ranked = sorted(zip(chances, clues, strict=True), key=lambda pair: -pair[0])
    least = MIN_ORIGIN_OF_A_KIND if span.name.is_kind else MIN_ORIGIN
    stated = [(chance, clue) for chance, clue in ranked if chance >= least]
    votes: Counter[int] = Counter()
    for chance, clue in stated:
        votes.update(dict.fromkeys(clue.place.provinces, chance**3))
    if not votes:
        return None, next((clue for _, clue in stated), None), 1.0
    [(province_id, _)] = votes.most_common(1)
    within = [(chance, clue) for chance, clue in stated if province_id in clue.place.provinces]
    chance, province = within[0]
    province = replace(province, place=replace(province.place, provinces=(province_id,)))
    local = (c for p, c in within if c.place.rank in (Rank.PLACE, Rank.PEOPLE) and p >= 0.5)
    return province, next(local, None), chance


def _grounded(facts: list[Fact], document: Document) -> list[Fact]:
    located = ((fact, document.locate(fact.quote)) for fact in facts)
    return [replace(fact, context=context) for fact, context in located if context is not None]


def _unit(span: SubjectSpan, scored: list[Scored]) -> Unit:
    """Return the blocks in which the subject's properties are looked for."""
    page = span.page
    prose = "\n".join(
        page.segments[s.sentence.number].string for s in scored if s.about >= MIN_FACT_CONFIDENCE
    )
    if span.is_alone:
        return Unit(page.document.title, page.document.blocks, prose)
    paragraphs = (page.segments[number].paragraph for number in span.segments)
    blocks = list({id(paragraph): paragraph.block for paragraph in paragraphs}.values())
    return Unit(str(span.name), blocks, prose, whole=False)
