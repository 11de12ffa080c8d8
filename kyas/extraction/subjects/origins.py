"""What the judge sees of each place that a page names: is the subject said to be from there?"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kyas.extraction.subjects.gazetteer import Place, PlaceMention, Rank
from kyas.extraction.subjects.judges import LEXICAL, FeatureRow, Numbers, bag
from kyas.extraction.subjects.segments import LABEL
from kyas.extraction.subjects.spans import SubjectSpan
from kyas.extraction.subjects.tagging import Tagged

_SENTENCES_READ = 60
_CLOSE = 3  # tokens after a word such as "resembles"
_REACH = 8  # tokens after a word such as "from"


@dataclass(frozen=True)
class PlaceClue:
    place: Place
    quote: str
    segment: int | None  # None in the title and in the headings above the subject's own
    row: FeatureRow


def origin_clues(subject: SubjectSpan, sites: Mapping[str, int]) -> list[PlaceClue]:
    """Return each mention of a place or a people of the job's country, with its features."""
    found = [
        (text, number, mention, where)
        for text, number, where in _texts(subject)
        for mention in _mentions(text)
        if not _is_character(subject, text, mention)
    ]
    votes = Counter(p for _, _, mention, _ in found for p in mention.place.provinces)
    placed = sum(bool(mention.place.provinces) for _, _, mention, _ in found)
    own = {p for _, n, mention, _ in found if n is not None for p in mention.place.provinces}
    clues = []
    for order, (text, number, mention, where) in enumerate(found):
        support = max((votes[province] for province in mention.place.provinces), default=0)
        numbers = where | _of_mention(subject, text, mention, sites)
        numbers |= {"order": order, "provinces named": len(votes), "mentions of it": support}
        numbers["share of mentions"] = support / (placed or 1)
        numbers["share of its text"] = (mention.end - mention.start) / len(text)
        is_other = own.isdisjoint(mention.place.provinces)
        numbers["its own text names others only"] = bool(own) and is_other
        row = FeatureRow(numbers, _words(text, mention))
        clues.append(PlaceClue(mention.place, text.string, number, row))
    return clues


def _texts(subject: SubjectSpan) -> Iterator[tuple[Tagged, int | None, Numbers]]:
    page = subject.page
    shared: Numbers = {
        "only subject": subject.is_alone,
        "subject is a tale": page.knowledge.is_narrative(subject.category_id),
    }
    above = {text.words: text for text in reversed(subject.context)}
    for steps, text in enumerate(above.values(), 1):
        if subject.is_alone or not _is_tour(text):
            in_title = text.words == page.title.words
            yield text, None, shared | {"above it": steps, "in the title": in_title}
    stated = page.titles[-1]
    if stated.words not in above and not _is_tour(stated):
        yield stated, None, shared | {"above it": len(above), "in the <title>": 1}
    place = 0
    for number in subject.segments:
        segment, text = page.segments[number], page.texts[number]
        if not segment.level:
            place += 1
        if place > _SENTENCES_READ:
            return
        is_passing = _is_tour(text) and number not in subject.mentions and not text.reference
        is_clue = text.places or "origins" in text.first
        if is_clue and not (is_passing or _is_dateline(subject, number)):
            where = {"place": place, "level": segment.level, "opens": number in subject.openings}
            where["in the main content"] = segment.paragraph.in_main
            where["follows a word of origin"] = (
                page.segments[number - 1].level > 0 and "origins" in page.texts[number - 1].first
            )
            yield text, number, shared | where


def _is_tour(text: Tagged) -> bool:
    """Return whether it names places that share no province, as "From Aceh to Papua" does."""
    named = [set(mention.place.provinces) for mention in text.places if mention.place.provinces]
    return bool(named) and not set.intersection(*named)


def _is_dateline(subject: SubjectSpan, number: int) -> bool:
    """Return whether it is the town that an article opens with, as in "Surabaya - ..."."""
    segment, text = subject.page.segments[number], subject.page.texts[number]
    rest = segment.paragraph.block.text.removeprefix(segment.string).lstrip()
    is_set_off = segment.level == LABEL and rest.startswith(("-", "–", "—"))
    return subject.is_alone and is_set_off and text.knowledge.gazetteer.is_place(text)


def _mentions(text: Tagged) -> list[PlaceMention]:
    starts = {mention.start for mention in text.places}
    districts = [m for m in text.knowledge.gazetteer.districts(text) if m.start not in starts]
    return [
        mention
        for mention in (*text.places, *districts)
        if mention.place.rank not in (Rank.FOREIGN, Rank.COUNTRY) and _is_meant(text, mention)
    ]


def _is_meant(text: Tagged, mention: PlaceMention) -> bool:
    # A place in a comparison is no origin. Nor is a town in small letters, unless a cue announces
    # it, since many towns have a common word for a name.
    start = mention.start
    if any(0 <= start - cue.end < _CLOSE for cue in text.grammar.elsewhere.find(text)):
        return False
    if text.is_capital(start) or mention.place.rank is not Rank.PLACE:
        return True
    cues = (cue.end for cue in text.grammar.origins.find(text))
    return any(end == start or (end == start - 1 and text.has(end, "breaks")) for end in cues)


def _is_character(subject: SubjectSpan, text: Tagged, mention: PlaceMention) -> bool:
    # A tale's people are often named like towns. There a town needs its "in", or the title.
    start, end, place, _ = mention
    if place.rank is not Rank.PLACE or not text.knowledge.is_narrative(subject.category_id):
        return False
    following = (m.place for m in text.places if m.start == end)
    within = (set(other.provinces) & set(place.provinces) for other in following)
    goes_on = text.is_capital(end) and not any(within)  # "Praya Lombok" is still a place
    ends_name = text.words[end - 1] == subject.name.words[-1]
    return goes_on or not (ends_name or text.knowledge.gazetteer.is_announced(text, start))


def _of_mention(
    subject: SubjectSpan, text: Tagged, mention: PlaceMention, sites: Mapping[str, int]
) -> Numbers:
    start, end, place, sure = mention
    span = subject.name.find(text)
    beside = [m for m in text.places if m is not mention and m.place.provinces]
    agreeing = sum(not set(m.place.provinces).isdisjoint(place.provinces) for m in beside)
    numbers: Numbers = {
        f"is a {place.rank}": 1,
        "unambiguous": sure,
        "capitalised": text.is_capital(start),
        "opens the text": start == 0,
        "capital before": start > 1 and text.is_capital(start - 1),
        "capital after": text.is_capital(end),
        "in its name": " ".join(text.words[start:end]) in " ".join(subject.name.words),
        "ends its name": text.words[end - 1] == subject.name.words[-1],
        "places that agree": agreeing,
        "places that differ": len(beside) - agreeing,
        "tokens": len(text),
        "refers back": text.reference is not None,
        "after a copula": text.first.get("copulas", len(text)) < start,
        "has chatter": "chatter" in text.first,
        LEXICAL + "word before": sites.get(text.words[start - 1], 0) if start else -1,
    }
    if span:
        numbers["names it"] = 1 + span[0]
        numbers["distance from its name"] = start - span[1]
    lists = {"origins": text.grammar.origins, "elsewhere": text.grammar.elsewhere}
    for listed, lexicon in lists.items():
        gaps = [start - cue.end for cue in lexicon.find(text) if 0 <= start - cue.end < _REACH]
        numbers[f"after {listed}"] = _REACH - min(gaps, default=_REACH)
    return numbers


def _words(text: Tagged, mention: PlaceMention) -> dict[str, float]:
    before = text.words[max(0, mention.start - 6) : mention.start]
    return bag(before) | {
        f"before {' '.join(before[-1:])}": 1.0,
        f"before {' '.join(before[-2:])}": 1.0,
        f"after {' '.join(text.words[mention.end : mention.end + 1])}": 1.0,
    }
