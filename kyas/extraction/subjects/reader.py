"""Reads the subjects of a document."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kyas.documents import Document
from kyas.documents.language import detect_language
from kyas.documents.pdf import is_unit
from kyas.extraction.subjects.aliases import find_aliases, with_variant
from kyas.extraction.subjects.categories import find_category
from kyas.extraction.subjects.facts import Choice, FactChooser
from kyas.extraction.subjects.headlines import Headline
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.lists import is_index, split_list
from kyas.extraction.subjects.names import Body, as_tale, as_thing, find_name, is_general
from kyas.extraction.subjects.origins import find_origin, is_foreign
from kyas.extraction.subjects.prose import read_sentences
from kyas.extraction.subjects.statements import Editor
from kyas.extraction.units import Unit
from kyas.items import Evidence, Fact
from kyas.jobs import Job
from kyas.jobs.subjects import SubjectRules

LAYER = "subject"
_LONGEST_HEADLINE = 300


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
    confidence: float


class SubjectReader:
    def __init__(self, job: Job, rules: SubjectRules) -> None:
        self._knowledge = Knowledge(job, rules)

    def read(self, document: Document) -> list[Subject]:
        """One subject for an article, one for each item of a list, and none for an index."""
        knowledge = self._knowledge
        language = detect_language(document.text, document.language)
        grammar = knowledge.grammar(language)
        title = Headline(document.title[:_LONGEST_HEADLINE], knowledge, grammar)
        if not document.blocks or is_index(document, title, grammar):
            return []
        if units := split_list(document, title, knowledge, grammar):
            found = [self._read(unit, title, language) for unit in units]
        else:
            found = [self._read(Unit(document, title.string, document.blocks), title, language)]
        return [subject for subject in found if subject]

    def _read(self, unit: Unit, title: Headline, language: str | None) -> Subject | None:
        knowledge = self._knowledge
        grammar = knowledge.grammar(language)
        headline = title if unit.whole else Headline(unit.heading or "", knowledge, grammar)
        list_title = None if unit.whole else title
        sentences = read_sentences(unit.blocks, grammar)
        if not sentences and is_unit(unit.document.url):  # a bibliography, under its work's title
            return None
        name = find_name(headline, Body(sentences, grammar), knowledge, grammar)
        if name is None or is_general(name, knowledge):
            return None
        category = find_category(name, sentences, list_title, knowledge, grammar)
        category_id = category.choice if category else None
        is_tale = category_id is not None and knowledge.categories[category_id].narrative
        name = as_tale(name) if is_tale else as_thing(name, knowledge)
        name = with_variant(name, sentences, knowledge, grammar)
        province, origin = find_origin(name, sentences, list_title, knowledge.gazetteer, grammar)
        editor = Editor(name, category_id, knowledge, grammar)
        statements = list(editor.statements(sentences, in_list=not unit.whole))
        choices = FactChooser(name, knowledge, grammar).choose(
            sentences, statements, is_tale=is_tale
        )
        facts = _grounded(choices, unit.document, language)
        if list_title and (not facts or is_foreign(name, sentences, title, knowledge.gazetteer)):
            return None
        found = {"category_id": category, "province_id": province, "origin": origin}
        quotes = {"entity_name": name.run.headline.string}
        quotes |= {field: value.quote for field, value in found.items() if value}
        return Subject(
            unit=unit,
            name=str(name),
            aliases=find_aliases(name, [s.claim for s in statements[:8]], knowledge, grammar),
            category_id=category_id,
            province_id=province.choice if province else None,
            origin=origin.place.name if origin else None,
            is_of_people=origin is not None and knowledge.gazetteer.is_people(origin.place),
            facts=facts,
            evidence={field: Evidence(layer=LAYER, quote=quote) for field, quote in quotes.items()},
            language=language,
            confidence=round(
                0.3
                + 0.2 * name.confirmed
                + 0.2 * (category.weight if category else 0)
                + 0.1 * (province.weight if province else 0)
                + 0.2 * min(1, len(facts) / 3),
                3,
            ),
        )


def _grounded(choices: Sequence[Choice], document: Document, language: str | None) -> list[Fact]:
    return [
        Fact(
            claim=claim,
            quote=quote,
            source_url=document.url,
            source_lang=language,
            context=context,
            section=section,
        )
        for claim, quote, section in choices
        if (context := document.locate(quote)) is not None
    ]
