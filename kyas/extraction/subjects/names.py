"""The name of a subject: the part of the headline that the text bears out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from kyas.extraction.subjects.gazetteer import Rank
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.headlines import Headline, Role, Run
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.text import Phrase, Text

_SENTENCES_READ = 60
_OPENING = 8
_LONGEST_NAME = 12


@dataclass(frozen=True)
class Name:
    run: Run
    confirmed: bool  # the text uses it too
    variant: Run | None = None  # the text's own way to spell or shorten it

    def __str__(self) -> str:
        """As a title: "opor ayam" and "OPOR AYAM" give "Opor Ayam"."""
        headline, written = self.run.headline, str(self.run)
        offset, letters = headline.spans[self.run.start][0], list(written)
        if written.isupper() and len(written) > 4:
            letters = [letter.lower() for letter in letters]
        for index in range(self.run.start, self.run.end):
            at = headline.spans[index][0] - offset
            if headline.roles[index] in (Role.JOINER, Role.BREAK):
                letters[at] = letters[at].lower()
            elif at == 0 or letters[at - 1] != "-":
                letters[at] = letters[at].upper()
        return "".join(letters)

    @cached_property
    def forms(self) -> list[Phrase]:
        """The whole name, then shorter ways to say it: without its kind, without its place."""
        runs = filter(None, (self.run, self.variant))
        return list(dict.fromkeys(form for run in runs for form in run.forms))

    def find(self, text: Text) -> tuple[int, int] | None:
        """The first tokens of `text` that name the subject."""
        if text not in self._found:
            spans = [(at, at + len(form)) for form in self.forms for at in text.positions(form)]
            self._found[text] = min(spans, key=lambda span: (span[0], -span[1]), default=None)
        return self._found[text]

    @cached_property
    def _found(self) -> dict[Text, tuple[int, int] | None]:
        return {}


class Body:
    """What a text can say about a name."""

    def __init__(self, sentences: Sequence[Sentence], grammar: Grammar) -> None:
        self._texts = [s.text for s in sentences[:_SENTENCES_READ] if not s.listed]
        self.words = {word for text in self._texts for word in text.words}
        self.defined = [
            (text, end) for text in self._texts[:_OPENING] if (end := term_end(text, grammar))
        ]

    def count(self, words: Phrase) -> int:
        if not self.words.issuperset(words):
            return 0
        return sum(len(text.positions(words)) for text in self._texts)

    def defines(self, words: Phrase) -> bool:
        """Does a sentence open with "<words> is", perhaps after a word for its kind?"""
        return any(
            text.words[start:end] == words for text, end in self.defined for start in (0, 1, 2)
        )

    def opens_with(self, words: Phrase) -> bool:
        return any(text.words[:end] == words for text, end in self.defined)

    def capitalises(self, word: str) -> bool:
        return any(
            at and text.is_capital(at) for text in self._texts for at in text.positions((word,))
        )


def term_end(text: Text, grammar: Grammar) -> int:
    """Where the term ends that a sentence defines; 0 if it defines none."""
    copulas = grammar.copulas.find(text)
    if not copulas or copulas[0].start > 30:
        return 0
    for end in range(min(8, copulas[0].start + 1)):
        is_aside = grammar.aliases.at(text, end) or grammar.adverbs.at(text, end)
        if end == copulas[0].start or not text.is_word(end) or is_aside:
            return end
    return 0


def find_name(
    headline: Headline, body: Body, knowledge: Knowledge, grammar: Grammar
) -> Name | None:
    runs = [run for run in _bridged(headline.runs(), body) if run.having(Role.OWN, Role.KIND)]
    runs = [_narrowed(run, body, knowledge) for run in runs]
    ranked = [(_score(run, body) - 0.6 * order, run) for order, run in enumerate(runs)]
    best = max(ranked, key=lambda scored: scored[0])[1] if ranked else None
    if best is None or (
        _share_in(best, body) < (1 if best.follows_break else 0.5) and _is_loose_talk(best)
    ):
        best = _defined_term(body, knowledge, grammar) or best
    if best is None:  # a dish may be called after a town, and nothing else
        best = next(iter(headline.runs()), None)
    if best is None or len(best) > _LONGEST_NAME:
        return None
    return Name(best, _share_in(best, body) >= 0.5)


def _score(run: Run, body: Body) -> float:
    is_specific = bool(run.having(Role.OWN)) or (len(run) > 1 and run.roles[-1] is Role.PLACE)
    return (
        -3.0 * _is_label(run)
        + 1.5 * is_specific
        + 0.5 * (is_specific and run.roles[0] is Role.KIND)
        + 2.0 * _share_in(run, body)
        + 1.0 * (len(run) > 1 and body.count(run.words) > 0)
        + 2.0 * body.defines(run.words)
        - 2.0 * run.follows_break
        - 4.0 * run.is_aside
        - 0.5 * max(0, len(run) - 6)
    )


def _is_label(run: Run) -> bool:
    """As in "Folk Tales of Java: ...", where the name follows."""
    rest = Run(run.headline, run.end, len(run.headline))
    is_followed = rest.words[:1] == (":",) and rest.roles[1:2] == [Role.OWN]
    return is_followed and len(run) > 2 and not run.having(Role.OWN)


def _share_in(run: Run, body: Body) -> float:
    words = run.having(Role.OWN) or run.words
    return sum(word in body.words for word in words) / len(words)


def _is_loose_talk(run: Run) -> bool:
    return (len(run) > 2 or Role.BREAK in run.headline.roles) and run.roles[0] is not Role.KIND


def _bridged(runs: list[Run], body: Body) -> list[Run]:
    """Joins runs where the small word between them is part of the name."""
    joined = runs[:1]
    for left, right in pairwise(runs):
        whole = Run(left.headline, joined[-1].start, right.end)
        is_close = right.start - left.end == 1 and Role.MARK not in whole.roles
        own = right.having(Role.OWN)
        if is_close and own and body.count(whole.words) and body.capitalises(own[0]):
            joined[-1] = whole
        else:
            joined.append(right)
    return [_with_last_word(run, body) for run in joined]


def _with_last_word(run: Run, body: Body) -> Run:
    """A name may end in a word that elsewhere is mere talk."""
    longer = Run(run.headline, run.start, run.end + 1)
    return longer if run.headline.is_word(run.end) and body.defines(longer.words) else run


def _narrowed(run: Run, body: Body, knowledge: Knowledge) -> Run:
    """Drops chatter that no list foresaw, from around the words that the text keeps using."""
    kind = knowledge.kinds.at(run.headline, run.start)
    if kind and any(knowledge.categories[number].narrative for number in kind.value):
        return run
    if Role.JOINER in run.roles or len(run) > 2 * _LONGEST_NAME or body.count(run.words):
        return run
    parts = [
        Run(run.headline, start, start + size)
        for size in range(len(run) - 1, 0, -1)
        for start in range(run.start, run.end - size + 1)
    ]
    core = next((part for part in parts if _is_term(part, body)), None)
    if core is None:
        return run
    start, end, roles = core.start, core.end, run.headline.roles
    if start > run.start and roles[start - 1] is Role.DESCRIPTOR and body.opens_with(core.words):
        return Run(run.headline, start, run.end)  # "Traditional Game X" describes X
    while start > run.start and roles[start - 1] in (Role.KIND, Role.DESCRIPTOR):
        start -= 1
    before, after = Run(run.headline, run.start, start), Run(run.headline, end, run.end)
    is_defined = bool(core.having(Role.OWN)) and body.opens_with(core.words)
    if roles[start] is not Role.KIND and not _is_chatter(before, body, is_defined):
        start = run.start
    if _is_chatter(after, body, is_defined):
        while roles[end] is Role.PLACE:
            end += 1
    else:
        end = run.end
    return Run(run.headline, start, end)


def _is_term(part: Run, body: Body) -> bool:
    if not part.having(Role.OWN, Role.KIND):
        return False
    return body.defines(part.words) or (len(part) > 1 and body.count(part.words) > 1)


def _is_chatter(run: Run, body: Body, is_beside_definition: bool) -> bool:
    own = run.having(Role.OWN)
    if is_beside_definition and own and body.words.isdisjoint(own):
        return True
    return len(own) > 1 and not all(map(body.capitalises, own))


def _defined_term(body: Body, knowledge: Knowledge, grammar: Grammar) -> Run | None:
    for text, end in body.defined:
        is_vague = grammar.dangling.at(text, 0) or grammar.pointers.before(text, end)
        if not is_vague and knowledge.kinds.find(text):
            runs = Headline(text.cut(0, end), knowledge, grammar).runs()
            if len(runs) == 1 and runs[0].having(Role.OWN, Role.PLACE):
                return runs[0]
    return None


def is_general(name: Name, knowledge: Knowledge) -> bool:
    """ "Traditional Dances of Peru" names a whole category, and no subject."""
    run, headline = name.run, name.run.headline
    nouns = [range(m.start, m.end) for m in knowledge.referents.find(headline)]
    nouns += [
        range(m.start, m.end)
        for m in knowledge.gazetteer.mentions(headline)
        if m.place.rank is Rank.COUNTRY
    ]
    return len(run) > 1 and all(
        headline.roles[at] is Role.DESCRIPTOR or any(at in noun for noun in nouns)
        for at in range(run.start, run.end)
    )


def as_tale(name: Name) -> Name:
    """A tale's title may be a clause, so a short and plain headline is kept whole."""
    headline = name.run.headline
    is_plain = Role.FILLER not in headline.roles and Role.MARK not in headline.roles
    if is_plain and len(headline) <= 6 and headline.roles[0] is not Role.KIND:
        return Name(Run(headline, 0, len(headline)), name.confirmed)
    return name


def as_thing(name: Name, knowledge: Knowledge) -> Name:
    """The words "legend of" belong to a tale's name, and are mere talk before a dance's."""
    run = name.run
    kind = knowledge.kinds.at(run.headline, run.start)
    if kind and kind.end < run.end and all(knowledge.categories[n].narrative for n in kind.value):
        return Name(Run(run.headline, kind.end, run.end).trimmed() or run, name.confirmed)
    return name
