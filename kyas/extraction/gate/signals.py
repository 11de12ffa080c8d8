"""What a trained gate sees of a page: its words, and how much it shows of the job's word lists."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kyas.documents.language import detect_language
from kyas.extraction.subjects.claims import without_dateline
from kyas.extraction.subjects.gazetteer import PlaceMention, Rank
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.tagging import Tagged, WordRole
from kyas.extraction.subjects.text import Text, cue_list
from kyas.jobs import Job
from kyas.jobs.subjects import SubjectRules

TITLE_LENGTH = 200
TEXT_LENGTH = 2000
_LEAD = 45  # tokens
_DEFINITION = 15

Signals = Iterator[tuple[str, float]]


class Features(NamedTuple):
    words: set[str]
    signals: dict[str, float]


class FeatureReader:
    """Reads signals that name no category or place, so what is learnt of one holds for all."""

    def __init__(self, job: Job) -> None:
        declared = (shape.subject for shape in job.shapes.values() if shape.subject)
        rules = next(declared, None) or SubjectRules()
        self._knowledge = Knowledge(job, rules)
        self._lists = cue_list(rules.signals, rules.endings)

    def read(self, title: str, text: str, declared_language: str | None) -> Features:
        body = Text(without_dateline(text[:TEXT_LENGTH]))
        language = detect_language(f"{title} {body.string}", declared_language)
        grammar = self._knowledge.grammar(language)
        headline = Tagged(title[:TITLE_LENGTH], self._knowledge, grammar)
        named = [word for start, end in headline.runs for word in headline.words[start:end]]
        is_home_language = language in self._knowledge.rules.home_languages
        signals = dict(self._of_headline(headline))
        signals.update(self._of_cues(headline, body, grammar))
        signals.update(self._of_places(headline, body, grammar, is_home_language))
        signals.update(self._of_lists(headline, body))
        words = {word for word in body.words if word.isalpha()}
        return Features(words | {f"title:{word}" for word in named}, signals)

    def _of_headline(self, headline: Tagged) -> Signals:
        runs = [headline.roles[start:end] for start, end in headline.runs]
        runs = [roles for roles in runs if WordRole.OWN in roles or WordRole.KIND in roles]
        yield "title has a kind", any(WordRole.KIND in roles for roles in runs)
        yield "title opens with a kind", bool(runs) and runs[0][0] is WordRole.KIND
        yield "title is a place", not runs and WordRole.PLACE in headline.roles
        yield "title has a descriptor", WordRole.DESCRIPTOR in headline.roles
        yield "title's own words", min(headline.roles.count(WordRole.OWN), 8) / 4

    def _of_cues(self, headline: Tagged, body: Text, grammar: Grammar) -> Signals:
        knowledge = self._knowledge
        cues = {
            (n, body.words[m.start : m.end]) for m in knowledge.cues.find(body) for n in m.value
        }
        counts = Counter(number for number, _ in cues)
        category, count = max(sorted(counts.items()), key=lambda pair: pair[1], default=(None, 0))
        titled = [counts[n] for kind in knowledge.kinds.find(headline) for n in kind.value]
        yield "cues of the title's category", math.sqrt(_density(max(titled, default=0), body))
        yield "cues of one category", _density(count, body)
        yield "cues of other categories", _density(len(cues) - count, body)
        narrative = sum(knowledge.categories[number].narrative for number, _ in cues)
        yield "cues of a tale", _density(narrative, body)
        kinds = knowledge.kinds.find(body)
        yield "lead has the kind", any(k.start < _LEAD and category in k.value for k in kinds)
        copula = next(iter(grammar.copulas.find(body)), None)
        if copula and copula.start < _LEAD:
            is_kind = any(0 <= kind.start - copula.end <= 4 for kind in kinds)
            yield "defined as a kind" if is_kind else "defined as something else", 1
            for match in filter(None, (self._lists.at(body, copula.end + n) for n in range(4))):
                yield from ((f"defined with {name}", 1) for name in match.value)
        yield "refers back to a kind", any(grammar.reference(body, k.start, k.end) for k in kinds)

    def _of_places(
        self, headline: Tagged, body: Text, grammar: Grammar, is_home_language: bool
    ) -> Signals:
        gazetteer = self._knowledge.gazetteer
        in_title = [mention for mention in gazetteer.mentions(headline) if mention.sure]
        compared = [match.end for match in grammar.elsewhere.find(body)]
        in_body = [
            mention
            for mention in gazetteer.mentions(body)
            if mention.sure and not any(0 <= mention.start - end <= 3 for end in compared)
        ]
        sides = Counter(map(_side, in_title + in_body))
        yield "home language", is_home_language
        yield "no sign of home", not is_home_language and not sides["home"]
        yield "names the country", any(m.place.rank is Rank.COUNTRY for m in in_title + in_body)
        yield "only abroad", bool(sides["abroad"]) and not sides["home"]
        yield "share abroad", sides["abroad"] / (sides.total() + 0.5)
        yield "share home", sides["home"] / (sides.total() + 0.5)
        yield from ((f"title names {_side(mention)}", 1) for mention in in_title)
        for mention in in_body[:1]:
            yield f"first place {_side(mention)}", 1 if mention.start < _LEAD else 0.5
        for mention in in_body:
            if mention.start < _LEAD and grammar.origins.before(body, mention.start):
                yield f"said to be from {_side(mention)}", 1
        for copula in grammar.copulas.find(body)[:1]:
            defining = [m for m in in_body if 0 <= m.start - copula.end < _DEFINITION]
            yield from ((f"defined with a place {_side(mention)}", 1) for mention in defining)

    def _of_lists(self, headline: Tagged, body: Text) -> Signals:
        for match in self._lists.find(headline):
            yield from ((f"title has {name}", 1) for name in match.value)
        found = {(n, body.words[m.start : m.end]) for m in self._lists.find(body) for n in m.value}
        for name, count in Counter(name for name, _ in found).items():
            yield f"text has {name}", _density(count, body)


def _side(mention: PlaceMention) -> str:
    return "abroad" if mention.place.rank is Rank.FOREIGN else "home"


def _density(distinct: int, body: Text) -> float:
    # The number of different words grows about as the root of a text's length.
    return min(2.0, 2 * distinct / math.sqrt(len(body) + 20))
