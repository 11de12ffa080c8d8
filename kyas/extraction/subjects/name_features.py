"""What the judges see of a possible name: how the page uses it, and what it is made of."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from itertools import islice
from urllib.parse import urlsplit

from kyas.extraction.subjects.gazetteer import Rank
from kyas.extraction.subjects.grammar import KIND, REFERENT
from kyas.extraction.subjects.judges import LEXICAL, FeatureRow, Numbers, bag
from kyas.extraction.subjects.names import VERBS, Name
from kyas.extraction.subjects.page import Occurrence, PageText
from kyas.extraction.subjects.tagging import Tagged, WordRole

_MOST_USES = 30  # of a name that are looked at
_LONGEST_ASIDE = 14  # tokens between a term and its "is"
_NO_HEADING = 10


class NameFeatures:
    """Describes names. `sites` counts the sites that use a word; `known` has names' keys."""

    def __init__(self, page: PageText, sites: Mapping[str, int], known: Container[str]) -> None:
        self._page = page
        self._sites = sites
        self._known = known
        self._headings: dict[int, Numbers] = {}

    def rows(self, names: Sequence[Name]) -> list[FeatureRow]:
        rows = [self._row(name) for name in names]
        self._compare(names, [numbers for numbers, _ in rows])
        return [FeatureRow(numbers, words) for numbers, words in rows]

    def _row(self, name: Name) -> tuple[Numbers, dict[str, float]]:
        page = self._page
        found = page.find(name.core)
        uses = [use for use in found if not page.segments[use[0]].level]
        headings = [number for number, _ in found if page.segments[number].level]
        numbers = self._of_page | self._of_words(name) | self._of_titles(name)
        numbers["sentences that name it"] = len({number for number, _ in uses})
        numbers["share of sentences"] = len(uses) / (len(page.sentences) + 1)
        numbers["headings that name it"] = len(headings)
        numbers["times said whole"] = len(page.find(name.words)) - len(headings)
        words = {f"name {name.key}": 1.0, f"first {name.words[0]}": 1.0}
        words |= {f"last {name.words[-1]}": 1.0} | bag(name.words)
        if uses:
            numbers |= self._of_uses(name, uses[:_MOST_USES], words)
        numbers |= self._of_edges(name, words)
        if headings:
            numbers |= self._of_own_heading(name, headings, words)
        return numbers, words

    def _of_words(self, name: Name) -> Numbers:
        roles, text = name.roles, name.text
        sites = [self._sites.get(word, 0) for word in name.core]
        numbers: Numbers = {f"has {role.name}": count for role, count in Counter(roles).items()}
        numbers |= {
            f"has {listed}": 1 for at in range(name.start, name.end) for listed in text.classes[at]
        }
        return numbers | {
            "words": len(roles),
            "words of its core": len(name.core),
            f"opens with {roles[0].name}": 1,
            f"ends with {roles[-1].name}": 1,
            "is the site's name": name.key in (self._site_key, *self._host),
            "in the site's name": name.key in self._site_key,
            "in the address": name.key in self._page.address,
            LEXICAL + "known name": name.key in self._known or "".join(name.words) in self._known,
            LEXICAL + "rarest word": min(sites),
            LEXICAL + "commonest word": max(sites),
            LEXICAL + "first word": sites[0],
            LEXICAL + "last word": sites[-1],
        }

    def _of_titles(self, name: Name) -> Numbers:
        numbers: Numbers = {}
        for which, title in (("title", self._page.title), ("<title>", self._page.titles[-1])):
            for at in title.positions(name.core)[:1]:
                end = at + len(name.core)
                numbers[f"share of the {which}"] = len(name.words) / len(title)
                numbers[f"place in the {which}"] = 1 + at
                numbers[f"ends a run of the {which}"] = any(end == e for _, e in title.runs)
                numbers[f"whole in the {which}"] = bool(title.positions(name.words))
        return numbers

    def _of_uses(self, name: Name, uses: list[Occurrence], words: dict[str, float]) -> Numbers:
        """Count how the sentences use the name."""
        page, size = self._page, len(name.core)
        counts: dict[str, int] = defaultdict(int)
        definition: Numbers = {}
        for number, at in uses:
            text = page.texts[number]
            leads = at < 5 and all(text.classes[:at])
            counts["leads a sentence"] += leads
            counts["leads a paragraph"] += leads and not page.segments[number].position
            counts["capitalised"] += at > 0 and text.is_capital(at + size - 1)
            counts["in small letters"] += not text.is_capital(at + size - 1)
            counts["after a kind"] += text.has(at - 1, KIND, REFERENT)
            counts["before a verb"] += text.has(at + size, *VERBS)
            counts["in the main content"] += page.segments[number].paragraph.in_main
            if copula := _copula_after(text, at + size):
                counts["defined"] += leads
                counts["defined in passing"] += not leads
                if leads and not definition:
                    definition = _of_definition(text, copula, "definition", words)
                    definition["place of its definition"] = 1 + page.sentences.index(number)
        numbers: Numbers = {f"share {key}": count / len(uses) for key, count in counts.items()}
        numbers |= {key: counts[key] for key in ("defined", "leads a sentence")}
        numbers["first said"] = 1 + page.sentences.index(uses[0][0])
        numbers["stretch"] = (1 + uses[-1][0] - uses[0][0]) / len(page.segments)
        return numbers | definition

    def _of_edges(self, name: Name, words: dict[str, float]) -> Numbers:
        """Describe the words on either side of the name, which show whether it is whole."""
        page = self._page
        numbers = {}
        places = [(page.texts[number], at) for number, at in page.find(name.words)[:_MOST_USES]]
        places = places or [(name.text, name.start)]
        for side, offset in (("before", -1), ("after", len(name.words))):
            beside = [(text, at + offset) for text, at in places if text.is_word(at + offset)]
            counts = Counter(text.words[at] for text, at in beside)
            numbers[f"nothing {side}"] = 1 - len(beside) / len(places)
            capitals = sum(text.is_capital(at) for text, at in beside)
            numbers[f"capital {side}"] = capitals / len(places)
            for word, count in counts.most_common(1):
                text, at = next(pair for pair in beside if pair[0].words[pair[1]] == word)
                numbers[f"same word {side}"] = count / len(places)
                numbers[f"{text.roles[at].name} {side}"] = count / len(places)
                numbers[f"{LEXICAL}word {side}"] = 1 + self._sites.get(word, 0)
                words[f"{side} {word}"] = count / len(places)
        return numbers

    def _of_own_heading(self, name: Name, headings: list[int], words: dict[str, float]) -> Numbers:
        """Describe the heading that is most nearly the name, and the text under it."""
        page = self._page

        def fit(number: int) -> tuple[bool, int, int]:
            lacks_text = page.first_sentence_under(number) is None
            return lacks_text, len(page.texts[number]), page.segments[number].level

        heading = min(headings, key=fit)
        text = page.texts[heading]
        numbers = dict(self._of_heading(heading))
        at = text.positions(name.core)[0]
        numbers["share of its heading"] = len(name.words) / len(text)
        numbers["ends a run of its heading"] = any(at + len(name.core) == e for _, e in text.runs)
        numbers["in brackets"] = "(" in text.words[:at]
        numbers["highest heading"] = _NO_HEADING - min(page.segments[n].level for n in headings)
        first = page.first_sentence_under(heading)
        if first is not None:
            span = name.find(page.texts[first])
            numbers["named under its heading"] = 1 / (1 + span[0]) if span else 0
            numbers |= _of_definition(page.texts[first], 0, "first sentence", words)
        parent = page.parents[heading]
        if parent is not None:
            words |= bag(page.texts[parent].words, "under ")
        return numbers

    def _of_heading(self, heading: int) -> Numbers:
        if heading not in self._headings:
            page, segment = self._page, self._page.segments[heading]
            section = page.under(heading)
            parent = page.parents[heading]
            self._headings[heading] = self._levels[segment.level] | {
                "heading's level": segment.level,
                "heading is numbered": segment.numbered,
                "heading is a link": segment.paragraph.block.link_share,
                "heading's role": segment.paragraph.role,
                "sentences under it": sum(not page.segments[n].level for n in section),
                "share of the page under it": len(section) / len(page.segments),
                "parent has own words": parent is not None and _is_specific(page.texts[parent]),
            }
        return self._headings[heading]

    def _compare(self, names: Sequence[Name], rows: Sequence[Numbers]) -> None:
        """Add how each name stands beside the others."""
        most = max((row["sentences that name it"] for row in rows), default=0)
        in_title = [row for row in rows if "share of the title" in row and row.get("has OWN")]
        titled = max((row["share of sentences"] for row in in_title), default=0)
        defined = {name.key for name, row in zip(names, rows, strict=True) if row.get("defined")}
        for name, row in zip(names, rows, strict=True):
            row["beside the most said"] = row["sentences that name it"] / (most + 0.5)
            row["the title's name is said"] = titled
            row["the title's name is defined"] = any(row.get("defined") for row in in_title)
            row["other names defined"] = len(defined - {name.key})

    @cached_property
    def _levels(self) -> dict[int, Numbers]:
        """Describe how far the headings of each level look like a list of subjects."""
        by_level = defaultdict(list)
        for heading in self._page.headings:
            by_level[self._page.segments[heading].level].append(self._signs_of_subject(heading))
        return {
            level: {f"siblings {sign}": n / len(signs) for sign, n in sum(signs, Counter()).items()}
            | {"siblings": len(signs)}
            for level, signs in by_level.items()
        }

    def _signs_of_subject(self, heading: int) -> Counter[str]:
        page, text = self._page, self._page.texts[heading]
        signs = {"with a kind": KIND in text.first, "with an aspect": "aspects" in text.first}
        signs["with a place"] = bool(text.places)
        first = page.first_sentence_under(heading)
        if first is not None:
            below = page.texts[first]
            signs["with text"] = True
            signs["repeated below"] = text.words[-1] in below.words[:8]
            signs["defined below"] = "copulas" in below.first
            signs["with a kind below"] = below.first.get(KIND, len(below)) < 8
        return Counter(sign for sign, holds in signs.items() if holds)

    @cached_property
    def _of_page(self) -> Numbers:
        page, title = self._page, self._page.title
        opening = [page.texts[number] for number in islice(page.sentences, 25)]
        ranks = Counter(m.place.rank for text in (title, *opening) for m in text.places if m.sure)
        size = len(opening) + 1
        return {
            "page's sentences": len(page.sentences),
            "page's headings": len(page.headings),
            "page's kinds": sum(KIND in text.first for text in opening) / size,
            "page's descriptors": sum("descriptors" in text.first for text in opening) / size,
            "page's places abroad": ranks[Rank.FOREIGN] / (ranks.total() + 1),
            "page's places": ranks.total() / size,
            "page's teasers": sum("teasers" in text.first for text in opening) / size,
            "page's links": page.document.link_share,
            "title has own words": _is_specific(title),
            "title has a number": any(word.isdigit() and len(word) < 3 for word in title.words),
        } | {f"title has {listed}": 1 for listed in title.first}

    @cached_property
    def _host(self) -> list[str]:
        return (urlsplit(self._page.document.url).hostname or "").replace("-", "").split(".")

    @cached_property
    def _site_key(self) -> str:
        return "".join(filter(str.isalnum, (self._page.document.site_name or "").casefold()))


def _is_specific(text: Tagged) -> bool:
    return any(WordRole.OWN in text.roles[start:end] for start, end in text.runs[:1])


def _copula_after(text: Tagged, end: int) -> int | None:
    """Return where the "is" stands that follows a term, perhaps after an aside."""
    if "copulas" not in text.first:
        return None
    if text.is_word(end) and not text.has(end, *VERBS, "pointers", "idioms", "adverbs", "breaks"):
        return end + 1 if text.has(end + 1, "copulas") else None
    return next((at for at in range(end, end + _LONGEST_ASIDE) if text.has(at, "copulas")), None)


def _of_definition(text: Tagged, start: int, what: str, words: dict[str, float]) -> Numbers:
    """Describe what a sentence, from `start` on, says that something is."""
    near = range(start, min(start + 7, len(text)))
    words |= bag([text.words[at] for at in near], "is ")
    ranks = {mention.place.rank for mention in text.places if mention.sure}
    return {
        f"{what} has a kind": any(text.has(at, KIND) for at in near),
        f"{what} opens with a kind": text.has(start, KIND, REFERENT, *VERBS),
        f"{what} has a descriptor": "descriptors" in text.first,
        f"{what} has a place": bool(ranks - {Rank.FOREIGN}),
        f"{what} has a place abroad": Rank.FOREIGN in ranks,
        f"{what} refers back": text.reference is not None,
        f"{what}'s length": len(text),
    }
