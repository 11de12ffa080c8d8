"""Finds a list of records by its layout: titles set alike, each over a line such as an address."""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from lxml import html
from lxml.html import HtmlElement
from selectolax.lexbor import LexborHTMLParser

from kyas.documents import Document
from kyas.documents.layout import Box, Layout, Line, lay_out, tidy
from kyas.jobs.regexes import find_all, matches_any
from kyas.jobs.shapes import Repeats

MIN_CARDS = 3
MAX_LINES = 40  # of one card
MAX_LOOSE_LINES = 12  # of a card that has no element of its own
MAX_TITLE = 100
MAX_SIGN = 200  # a longer line is prose
MAX_SIGNS = 3  # a card with more holds several records
MAX_DEPTH = 40
STYLE_DEPTH = 4  # how many enclosing tags make the style of a line

# Of two styles that cut a list equally well, the more prominent has the titles.
HEADING, BOLD, LINK, PLAIN = 1.0, 0.9, 0.85, 0.6
_LATER = 0.9  # what is left of a title's prominence for each line above it in its card

_AROUND_CONTENT = frozenset({"nav", "footer", "aside"})
_DIGIT = re.compile(r"\d")
_OPENING = re.compile(r"(.{2,}?)(?::|[,|] | [-–—•·] )")
_MAIL_DOMAIN = re.compile(r"@([\w.-]+\w)")


class Run(NamedTuple):
    """The lines of one card, from `start` up to `end`."""

    title: str
    title_at: int
    start: int
    end: int


@dataclass(frozen=True)
class FoundList:
    document: Document
    layout: Layout
    runs: Sequence[Run]

    def elements(self) -> list[HtmlElement]:
        links: dict[int, dict[str, str]] = defaultdict(dict)
        for anchor in self.layout.anchors:
            links[anchor.line][tidy(anchor.node.text())] = anchor.node.html or ""
        return [_element(self.layout.lines, run, links) for run in self.runs]

    def rest(self) -> HtmlElement:
        tree: LexborHTMLParser = self.document.tree.clone()
        lines = lay_out(tree.body).lines
        for run in self.runs:
            for at, box in _pieces(lines, run):
                if node := (box or lines[at].box).node:
                    node.decompose(recursive=False)
        parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
        return html.document_fromstring((tree.html or "").encode(errors="replace"), parser=parser)


def find_list(rules: Repeats, document: Document) -> FoundList | None:
    """Return the page's list, if it has one whose cards show the rules' signs."""
    if document.media != "html" or not _has_signs(rules, document):
        return None
    if matches_any(rules.except_titles, document.title):
        return None
    if not document.schema_types.isdisjoint(rules.except_types):
        return None
    layout = lay_out(document.tree.body)
    page = _SignedLines(rules, layout)
    lists = [(page.score(runs, prominence), runs) for prominence, runs in page.cuts()]
    score, runs = max(lists, key=lambda found: found[0], default=(0, []))
    if not score or page.is_something_else(runs):
        return None
    return FoundList(document, layout, page.like_the_signed(runs))


def _has_signs(rules: Repeats, document: Document) -> bool:
    """Return whether the page is worth a closer look, which most are not."""
    lines = (line for line in document.lines if _may_be_sign(line.text))
    texts = [line.text for line in lines if not _is_around_content(line.box)]
    texts += (link.attributes["href"] or "" for link in document.tree.css("a[href^='tel:']"))
    text = "\n".join(dict.fromkeys(texts))
    sure, weak = (
        len({match[0] for sign in signs for match in find_all(sign, text)})
        for signs in (rules.signs, rules.weak_signs)
    )
    return sure > 1 or sure + weak >= MIN_CARDS


def _may_be_sign(text: str) -> bool:
    return len(text) <= MAX_SIGN and _DIGIT.search(text) is not None


class _SignedLines:
    """A page's lines, and which of them are signs of a record."""

    def __init__(self, rules: Repeats, layout: Layout) -> None:
        self._rules = rules
        self._lines = layout.lines
        self._targets: dict[int, list[str]] = defaultdict(list)
        for anchor in layout.anchors:
            self._targets[anchor.line].append(anchor.attributes.get("href") or "")
        self._signs: dict[int, str] = {}  # what matched in each
        self._weak_signs: dict[int, str] = {}  # the last digits of each
        for at, line in enumerate(self._lines):
            texts = [line.text, *(to for to in self._targets[at] if to.startswith("tel:"))]
            text = "\n".join(filter(_may_be_sign, texts))
            matches = (match for sign in rules.signs for match in find_all(sign, text))
            if text and (match := next(matches, None)):
                self._signs[at] = match[0]
            elif text and matches_any(rules.weak_signs, text):
                self._weak_signs[at] = "".join(filter(str.isdecimal, text))[-7:]

    def cuts(self) -> Iterator[tuple[float, list[Run]]]:
        """Yield each style's prominence, and the cards that it would give as that of the titles."""
        styles: dict[tuple[float, Hashable], list[int]] = defaultdict(list)
        for at, line in enumerate(self._lines):
            for style in _styles(line, at):
                styles[_prominence(line), style].append(at)
        signs = (*self._signs, *self._weak_signs)
        above_a_sign = {at - distance for at in signs for distance in range(MAX_LOOSE_LINES)}
        for (prominence, _), places in styles.items():
            if len(above_a_sign.intersection(places)) < 2:
                continue
            inside = (at for at in places if not _is_around_content(self._lines[at].box))
            titles = {at: title for at in inside if (title := self._title(at))}
            yield prominence, list(self._runs(titles))

    def score(self, runs: Sequence[Run], prominence: float) -> float:
        """Return about the number of records that the cards give, or 0 if they are no list."""
        sure = [run for run in runs if self._signs_in(run)]
        signed = [run for run in runs if self._is_signed(run)]
        needed = 2 if prominence == HEADING and len(sure) == len(runs) else MIN_CARDS
        titles = {run.title for run in signed}
        if len(titles) < needed or (len(sure) < MIN_CARDS and 2 * len(signed) <= len(runs)):
            return 0
        if prominence == PLAIN and len(sure) < needed:
            return 0
        if prominence != HEADING and 2 * len(titles) <= len(signed):  # labels or categories
            return 0
        above = sum(run.title_at - run.start for run in signed) / len(signed)
        return (len(signed) + len(sure)) * prominence * math.pow(_LATER, above)

    def is_something_else(self, runs: Sequence[Run]) -> bool:
        """Return whether the list is one of offers or events, or of one body's people or desks."""
        runs = [run for run in runs if self._is_signed(run)]
        if self._share_with(self._rules.against, runs) >= 0.5:
            return True
        places = {self._signs[at] for run in runs for at in self._signs_in(run)[:1]}
        if len(places) > 1 and 2 * len(places) >= len(runs):
            return False
        numbers = {
            frozenset(filter(None, map(self._weak_signs.get, range(run.start, run.end))))
            for run in runs
        }
        return (
            3 * len(numbers) <= 2 * len(runs)
            or self._share_with(self._rules.weak_against, runs) >= 0.3
            or self._has_one_mail_domain(runs)
        )

    def like_the_signed(self, runs: Sequence[Run]) -> list[Run]:
        """Return the cards with a sign, and those whose element is of the same kind as theirs."""
        kinds = {self._kind_of(run) for run in runs if self._is_signed(run)} - {None}
        return [run for run in runs if self._is_signed(run) or self._kind_of(run) in kinds]

    def _kind_of(self, run: Run) -> tuple[str, str] | None:
        (_, box), *others = _pieces(self._lines, run)
        is_marked = box and (box.names or box.tag in ("li", "tr", "article"))
        return (box.tag, box.names) if box and is_marked and not others else None

    def _title(self, at: int) -> str | None:
        line = self._lines[at]
        title = line.lead or line.text
        is_sign = at in self._signs or at in self._weak_signs
        if is_sign and not line.lead and (opening := _OPENING.match(line.text)):
            title = opening[1]  # a card of one line
        signs = (*self._rules.signs, *self._rules.weak_signs)
        if is_sign and title == line.text and not line.level:
            return None
        if (is_sign and matches_any(signs, title)) or matches_any(self._rules.labels, title):
            return None
        is_name = len(title) <= MAX_TITLE and any(map(str.isalpha, title))
        return title.rstrip(" :,-–—|") if is_name else None

    def _runs(self, titles: dict[int, str]) -> Iterator[Run]:
        # A title that is broken over two lines is one title.
        places = [at for at in titles if at - 1 not in titles or self._is_apart(at)]
        for before, at, after in zip(
            [-1, *places], places, [*places[1:], len(self._lines)], strict=False
        ):
            start, end = self._extent(before, at, after)
            run = Run(titles[at], at, start, end)
            if end - start <= MAX_LINES and len(self._signs_in(run)) <= MAX_SIGNS:
                yield run

    def _is_apart(self, at: int) -> bool:
        is_whole_card = at - 1 in self._signs or at - 1 in self._weak_signs
        return is_whole_card or self._lines[at].box is not self._lines[at - 1].box

    def _extent(self, before: int, at: int, after: int) -> tuple[int, int]:
        """Return the lines of the card whose title is `at`, between its neighbours' titles."""
        title = self._lines[at]
        own = None
        limit = after
        for box in title.box.lineage(MAX_DEPTH):
            if box.start <= before or box.end > after:
                limit = min(after, box.end)
                break
            # The first box with a sign is the card. A wider one may have a group's heading too.
            if (
                own is None
                or box.tag == "tr"
                or not self._is_signed(Run("", at, own.start, own.end))
            ):
                own = box
        if own and self._is_signed(Run("", at, own.start, own.end)):
            return own.start, self._end_of_details(own, limit)
        if own and own.end - own.start > 1 and own.tag != "tr":
            return own.start, own.end
        end = at + 1
        while end < min(limit, at + MAX_LOOSE_LINES) and not _ends(title, self._lines[end]):
            end += 1
        return at, end

    def _end_of_details(self, card: Box, limit: int) -> int:
        """Return the end of a card, with the columns that stand beside it in its own wrapper."""
        end = card.end
        for box in card.lineage(MAX_DEPTH):
            if box.start < card.start or box.end > limit or box.end - box.start > MAX_LINES:
                break
            end = box.end
        return end

    def _signs_in(self, run: Run) -> list[int]:
        return [at for at in range(run.start, run.end) if at in self._signs]

    def _is_signed(self, run: Run) -> bool:
        lines = range(run.start, run.end)
        return not (
            self._signs.keys().isdisjoint(lines) and self._weak_signs.keys().isdisjoint(lines)
        )

    def _share_with(self, patterns: Sequence[str], runs: Sequence[Run]) -> float:
        texts = ("\n".join(line.text for line in self._lines[run.start : run.end]) for run in runs)
        return sum(matches_any(patterns, text) for text in texts) / len(runs)

    def _has_one_mail_domain(self, runs: Sequence[Run]) -> bool:
        domains = []
        for run in runs:
            lines = range(run.start, run.end)
            texts = [self._lines[at].text for at in lines]
            texts += (to for at in lines for to in self._targets[at] if to.startswith("mailto:"))
            domains += _MAIL_DOMAIN.findall(" ".join(texts).lower())[:1]
        return 2 * len(domains) > len(runs) and len(set(domains)) == 1


def _prominence(line: Line) -> float:
    if line.level:
        return HEADING
    if line.bold or line.lead:
        return BOLD
    return LINK if line.is_link else PLAIN


def _styles(line: Line, at: int) -> list[Hashable]:
    """Return what a line may have in common with those in its place in the other cards."""
    box = line.box
    tags = tuple(each.tag for each in box.lineage(STYLE_DEPTH))
    column = next((each.position for each in box.lineage(2) if each.tag == "td"), None)
    if _prominence(line) > LINK:
        return [tags, (tags, at - box.start)]
    style = (tags, column, box.names.partition(" ")[0], at - box.start)
    return [style, (style, box.position)]


def _is_around_content(box: Box) -> bool:
    return any(
        each.tag in _AROUND_CONTENT or "footer" in each.names.split()
        for each in box.lineage(MAX_DEPTH)
    )


def _ends(title: Line, line: Line) -> bool:
    """Return whether a line is a heading above the title's rank, which begins something else."""
    return 0 < line.level <= (title.level or 6)


def _pieces(lines: Sequence[Line], run: Run) -> Iterator[tuple[int, Box | None]]:
    """Yield the outermost boxes within a card, and each line that shares its box with others."""
    at = run.start
    while at < run.end:
        around = lines[at].box.lineage(MAX_DEPTH)
        within = [box for box in around if box.node and box.start >= at and box.end <= run.end]
        rows = [box for box in within if box.tag == "tr"]
        box = rows[0] if rows and rows[0].end == run.end else next(reversed(within), None)
        yield at, box
        at = box.end if box else at + 1


def _element(lines: Sequence[Line], run: Run, links: dict[int, dict[str, str]]) -> HtmlElement:
    pieces = list(_pieces(lines, run))
    row = pieces[0][1]
    if len(pieces) == 1 and row and row.tag == "tr" and row.node and row.node.parent:
        # With the first row of its table, which may name the columns.
        table = row.node.parent.parent
        first = table.css_first("tr") if table else None
        markup = f"<table>{first.html if first else ''}{row.node.html}</table>"
        element: HtmlElement = html.fragment_fromstring(markup)[-1]
        return element
    parts = (
        box.node.html if box and box.node else _line_markup(lines[at].text, links[at])
        for at, box in pieces
    )
    return html.fragment_fromstring("".join(f"<div>{part}</div>" for part in parts), "div")


def _line_markup(text: str, links: dict[str, str]) -> str:
    markup = []
    for label, link in links.items():
        before, found, after = text.partition(label) if label else ("", "", text)
        if found or not label:
            markup += [escape(before), link]
            text = after
    return "".join([*markup, escape(text)])
