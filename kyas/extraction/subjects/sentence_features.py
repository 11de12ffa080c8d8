"""What the judges see of a sentence: what it says, and how it is tied to its subject."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum

from kyas.documents.limits import MAX_SENTENCES
from kyas.extraction.subjects.claims import trimmed, with_name
from kyas.extraction.subjects.grammar import KIND, REFERENT
from kyas.extraction.subjects.judges import LEXICAL, FeatureRow, Numbers, bag
from kyas.extraction.subjects.names import VERBS
from kyas.extraction.subjects.segments import LABEL, has_stop
from kyas.extraction.subjects.spans import SubjectSpan
from kyas.extraction.subjects.tagging import Span, Tagged, WordRole

_FAR = 30  # sentences
_RARE = 6  # sites
_FORMS = {
    "a question": re.compile(r"\?"),
    "an exclamation": re.compile("!"),
    "a colon": re.compile(":"),
    "an open end": re.compile(r"(?:[:,…]|\.\.)$"),
    "a quotation": re.compile('["“”]'),
    "an address": re.compile(r"https?:|www\.|@\w|[|©»]|\w\.(?:com|id)\b"),
    "a year": re.compile(r"\b(?:1\d|20)\d\d\b"),
    "a number": re.compile(r"\d"),
    "words run together": re.compile(r"[a-z]{2}[.,]?[A-Z][a-z]"),
}


class Focus(IntEnum):
    """What "this dance" would mean at some point of the text."""

    OTHER = -1
    UNCLEAR = 0
    SUBJECT = 1


@dataclass(frozen=True)
class Sentence:
    number: int  # of its segment
    text: Tagged  # trimmed
    named: str | None  # with the name put in, if it might define the subject that way
    name: Span | None  # where it names the subject
    means_other: bool  # it refers back, and to something else than the subject
    is_spoken: bool
    row: FeatureRow


def read_sentences(subject: SubjectSpan, sites: Mapping[str, int]) -> Iterator[Sentence]:
    """Yield the subject's sentences, each with its features."""
    numbers = subject.sentences
    if len(numbers) > MAX_SENTENCES:  # a tale needs its ending
        subject.page.document.problems["long_subject"] = 1
        numbers = numbers[: MAX_SENTENCES - _FAR] + numbers[-_FAR:]
    return _SentenceWalk(subject, sites, numbers).read()


class _SentenceWalk:
    """Goes through a subject's sentences, and keeps track of what they refer to."""

    def __init__(self, subject: SubjectSpan, sites: Mapping[str, int], numbers: list[int]) -> None:
        self._subject = subject
        self._page = subject.page
        self._sites = sites
        self._numbers = numbers
        self._focus = Focus.SUBJECT if subject.in_title else Focus.UNCLEAR
        self._since_named = _FAR
        self._since_other = _FAR
        self._paragraph_names_it = False
        self._seen: set[str] = set()
        self._previous: Numbers = {}
        self._names = Counter(word for n in numbers for word in _capitals(self._page.texts[n]))

    def read(self) -> Iterator[Sentence]:
        heading: int | None = -1
        of_heading: Numbers = {}
        for place, number in enumerate(self._numbers):
            if self._page.parents[number] != heading:
                heading = self._page.parents[number]
                of_heading = self._enter(heading)
            if not self._page.segments[number].position:
                self._paragraph_names_it = False
            yield self._read(number, of_heading | self._of_position(place, number))

    def _read(self, number: int, numbers: Numbers) -> Sentence:
        subject, whole = self._subject, self._page.texts[number]
        text = trimmed(whole)
        text = text if text.words else whole
        span = subject.mentions.get(number) if text is whole else subject.name.find(text)
        leads = span is not None and all(text.classes[: span[0]])
        # "Sate of young goat, ..." under the heading "Sate Kambing" still lacks its subject.
        leads = leads and text.main_verb is not None
        may_define = number in subject.openings and not leads
        named = with_name(text, str(subject.name)) if may_define else None
        if named and self._names_rival(text):
            named = None
        words = _words(text, span)
        own = _of_form(text) | self._of_content(text) | self._of_subject(text, span, words)
        numbers |= own | self._previous | self._of_focus()
        numbers |= {"takes the name": named is not None, "was trimmed": len(whole) - len(text)}
        means_other = not span and text.reference is not None and self._focus is Focus.OTHER
        # On a page about "Gamelan", "this gamelan" is some kind of it.
        means_other |= subject.name.is_kind and span is not None and text.has(span[1], "pointers")
        self._advance(text, span, own)
        is_spoken = self._page.segments[number].spoken
        row = FeatureRow(numbers, words)
        return Sentence(number, text, named, span, means_other, is_spoken, row)

    def _enter(self, heading: int | None) -> Numbers:
        """Describe the heading that the next sentences stand under."""
        if heading is None:
            return {}
        page, subject = self._page, self._subject
        text, segment = page.texts[heading], page.segments[heading]
        names_it = heading in subject.mentions
        names_other = not names_it and self._names_rival(text)
        if names_it or names_other or "aspects" in text.first:
            self._focus = Focus.OTHER if names_other else Focus.SUBJECT
        own_levels = {page.segments[own].level for own in subject.headings}
        return {
            "heading's level": segment.level,
            "heading names it": names_it,
            "heading names another": names_other,
            "heading is numbered": segment.numbered,
            "heading's own words": text.roles.count(WordRole.OWN),
            "beside its own heading": not names_it and segment.level in own_levels,
            "under its own heading": any(heading in page.under(own) for own in subject.headings),
        } | {f"heading has {listed}": 1 for listed in text.first}

    def _of_position(self, place: int, number: int) -> Numbers:
        page, subject = self._page, self._subject
        segment, before = page.segments[number], page.segments[number - 1]
        is_last = number + 1 == len(page.segments) or not page.segments[number + 1].position
        return {
            "place": place,
            "place from the end": len(self._numbers) - place,
            "share read": place / len(self._numbers),
            "place in its paragraph": segment.position,
            "ends its paragraph": is_last,
            "opens its section": number in subject.openings,
            "follows a label": before.level == LABEL,
            "before its heading": bool(subject.headings) and number < subject.headings[0],
            "numbered": segment.numbered,
            "spoken": segment.spoken,
            "in the main content": segment.paragraph.in_main,
            "role": segment.paragraph.role,
            "links": segment.paragraph.block.link_share,
            "only subject": subject.is_alone,
            "its name has a kind": WordRole.KIND in subject.name.roles,
            "subject in the title": subject.in_title,
            "subject is a tale": page.knowledge.is_narrative(subject.category_id),
        }

    def _of_content(self, text: Tagged) -> Numbers:
        words = [word for word in text.words if word.isalpha()] or [""]
        sites = [self._sites.get(word, 0) for word in words]
        cues = [cue.value for cue in self._page.knowledge.cues.find(text)]
        fitting = sum(self._subject.category_id in categories for categories in cues)
        capitals = _capitals(text)
        numbers: Numbers = {f"has {listed}": 1 + at for listed, at in text.first.items()}
        return numbers | {
            "cues of its category": fitting,
            "cues of other categories": len(cues) - fitting,
            "cues of sections": len(self._page.knowledge.sections.find(text)),
            "places": len(text.places),
            "first place at home": next((1 + m.start for m in text.places if m.place.provinces), 0),
            "verbs": len(text.verbs),
            "main verb": -1 if text.main_verb is None else text.main_verb,
            "new words": len(set(words) - self._seen) / len(words),
            "new names": len(capitals - self._seen),
            "recurring names": sum(self._names[word] ** 0.5 for word in capitals),
            "possessives": sum(word.endswith(text.grammar.possessives) for word in words),
            "opens with a possessive": words[0].endswith(text.grammar.possessives),
            LEXICAL + "unseen words": sites.count(0) / len(sites),
            LEXICAL + "rare words": sum(count < _RARE for count in sites),
            LEXICAL + "usual word": sorted(sites)[len(sites) // 4],
            LEXICAL + "first word": sites[0],
        }

    def _of_subject(self, text: Tagged, span: Span | None, words: dict[str, float]) -> Numbers:
        numbers: Numbers = {"names another": self._names_rival(text, span)}
        if text.reference:
            start, end = text.reference
            nouns = self._page.knowledge.referents.at(text, start)
            numbers["refers back"] = 1 + start
            numbers["reference fits"] = bool(nouns and self._subject.category_id in nouns.value)
            numbers["reference is its kind"] = text.words[start] in self._subject.name.words
        if span:
            start, end = span
            numbers["names it"] = 1 + start
            numbers["share of its name"] = (end - start) / len(self._subject.name.words)
            numbers["name goes on"] = text.is_capital(end)
            numbers["own words before its name"] = sum(not c for c in text.classes[:start])
            numbers["preamble before its name"] = start > 0 and text.has(0, "preambles", "aspects")
            numbers["verb after its name"] = text.has(end, *VERBS)
            numbers["verbs before its name"] = sum(verb < start for verb in text.verbs)
            numbers["copula before its name"] = text.first.get("copulas", start) < start
            numbers["kind before its name"] = text.first.get(KIND, start) < start - 2
        else:
            end = text.reference[1] if text.reference else 0
        for verb in [verb for verb in text.verbs if verb >= end][:1]:
            numbers["distance to a verb"] = 1 + verb - end
            words[f"verb {text.words[verb]}"] = 1.0
        copula = next((at for at in range(end, len(text)) if text.has(at, "copulas")), None)
        start = end if copula is None else copula + 1
        if copula is not None:
            numbers["distance to its copula"] = 1 + copula - end
        kinds = [at for at in range(start, len(text)) if text.has(at, KIND, REFERENT)]
        numbers["distance to a kind"] = 1 + kinds[0] - start if kinds else _FAR
        said = [text.words[at] for at in range(start, len(text)) if not text.has(at, "articles")]
        words |= {f"is {word}": 1 / place for place, word in enumerate(said[:3], 1)}
        return numbers

    def _of_focus(self) -> Numbers:
        return {
            "focus": self._focus,
            "since it was named": self._since_named,
            "since another was named": self._since_other,
            "paragraph has named it": self._paragraph_names_it,
        }

    def _advance(self, text: Tagged, span: Span | None, own: Numbers) -> None:
        refers = text.reference is not None
        # In a paragraph that has not yet come to the subject, any new name may take its place.
        is_open = not self._paragraph_names_it and self._since_named < _FAR
        strays = own["names another"] or (is_open and self._brings_name(text))
        if span:
            self._focus = Focus.SUBJECT
        elif strays and not refers:
            self._focus = Focus.OTHER
        self._paragraph_names_it |= bool(span) or (refers and self._focus is Focus.SUBJECT)
        self._since_named = 0 if span else min(self._since_named + 1, _FAR)
        self._since_other = 0 if own["names another"] else min(self._since_other + 1, _FAR)
        self._seen.update(text.words)
        kept = ("names it", "refers back", "names another", "has chatter", "tokens", "an open end")
        self._previous = {f"previous: {key}": own[key] for key in kept if key in own}

    def _names_rival(self, text: Tagged, own: Span | None = None) -> bool:
        """Return whether it names another subject of the same category, as "tari Pendet" does."""
        if KIND not in text.first:
            return False
        for start, end, categories in self._page.knowledge.kinds.find(text):
            is_own = own is not None and start < own[1] and own[0] <= end
            if self._subject.category_id in categories and text.is_capital(end) and not is_own:
                is_in_name = text.words[end] in self._subject.name.words
                if text.roles[end] is WordRole.OWN and not is_in_name:
                    return True
        return False

    def _brings_name(self, text: Tagged) -> bool:
        """Return whether it has a capitalised word that is no place, and new to the text."""
        new = _capitals(text) - self._seen
        return any(
            text.words[at] in new and role is WordRole.OWN for at, role in enumerate(text.roles)
        )


def _capitals(text: Tagged) -> set[str]:
    pairs = zip(text.tokens[1:], text.words[1:], strict=True)
    return {word for token, word in pairs if token[0].isupper()}


def _of_form(text: Tagged) -> Numbers:
    string = text.string
    numbers: Numbers = {name: 1 for name, form in _FORMS.items() if form.search(string)}
    capitals = [token[0].isupper() for token in text.tokens]
    return numbers | {
        "tokens": len(text),
        "capitals": sum(capitals) / len(text),
        "capitals at the start": sum(capitals[:6]),
        "opens with a capital": capitals[0],
        "has a stop": has_stop(string),
        "inner stops": string.count(". "),
        "commas": string.count(","),
        "open brackets": abs(string.count("(") - string.count(")")) + string.count('"') % 2,
    }


def _words(text: Tagged, span: Span | None) -> dict[str, float]:
    """Return the words, with the subject's name masked, and those at key positions marked."""
    words = list(text.words)
    if span:
        words[span[0] : span[1]] = ["NAME"]
    found = bag(words)
    found[f"opens {words[0]}"] = found[f"opens {' '.join(words[:2])}"] = 1.0
    for at, word in enumerate(words[1:], 1):
        if word == "NAME":
            found[f"{words[at - 1]} NAME"] = 1.0
    if span and span[1] < len(text):
        found[f"NAME {text.words[span[1]]}"] = 1.0
    for start, _, lists in text.phrases:
        if "pointers" in lists and start:
            found[f"pointer after {text.words[start - 1]}"] = 1.0
            is_noun = text.reference is not None and text.reference[1] == start + 1
            found[f"pointer {text.words[start]} {is_noun}"] = 1.0
    return found


def section_rows(subject: SubjectSpan, sentence: Sentence, sections: list[str]) -> list[FeatureRow]:
    """Return a row for each section that the sentence might go under."""
    page, lexicon = subject.page, subject.page.knowledge.sections
    heading = page.parents[sentence.number]
    above = page.texts[heading] if heading is not None else page.tag("")
    cues = [cue.value for cue in lexicon.find(sentence.text)]
    headed = {section for cue in lexicon.find(above) for section in cue.value}
    words = {**sentence.row.words, **bag(above.words, "under "), f"in {subject.category_id}": 0.5}
    return [
        FeatureRow(
            {
                "cues": sum(section in cue for cue in cues),
                "other cues": sum(section not in cue for cue in cues),
                "first cue": bool(cues) and section in cues[0],
                "cue in the heading": section in headed,
                "other cue in the heading": bool(headed - {section}),
                "has no cues": section not in page.knowledge.rules.sections,
            },
            words,
            section,
        )
        for section in sections
    ]
