"""Lists under headings, however they are typed: `<li>`, numbered paragraphs or bare lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from kyas.documents import Block
from kyas.extraction.fields.labels import MAX_LABEL, Labels, label_key, stands_out
from kyas.extraction.fields.values import RawValue
from kyas.jobs.properties import Property
from kyas.jobs.regexes import matches_any

PROSE = 100  # a line longer than this, among much shorter ones, is not one of them

_BULLET = re.compile(
    r"(?:\(?\d{1,2}(?:\.(?!\d)|\.?\))\s*|[a-z][.)]\s+|[-–—*•·●○▪▢□☐✓✔➤►→]\ufe0f?\s*)+(?=\S)"
)
_COUNTER = re.compile(r"(?:[^\W\d]+ )?\d{1,2}[.:]?")  # a line such as "Step 2"


def without_bullet(line: str) -> str:
    """Return the line without the bullet or number that was typed before it."""
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def as_subheading(line: str) -> str:
    return without_bullet(line).rstrip(" :：") + ":"


@dataclass
class _Section:
    heading: Block
    lines: list[str] = field(default_factory=list)
    items: list[Block] = field(default_factory=list)
    end: int = 0

    @property
    def listed(self) -> bool:
        return bool(self.items) and _is_listed(self.items[-1])


@dataclass
class ListReader:
    """Reads one list property. A sub-heading stays in the list, as a line that ends in a colon."""

    name: str
    prop: Property
    labels: Labels

    def read(self, blocks: Sequence[Block], title: str | None) -> Iterator[RawValue]:
        """Yield the lists under this property's headings, the likeliest first."""
        lists: list[_Section] = []
        for n, block in enumerate(blocks):
            if (lists and n < lists[-1].end) or self.name not in self._opens(block):
                continue
            section = self._section(blocks, n)
            if not self._is_a_list(section, blocks, title):
                continue
            if lists and self._is_next_part(lists[-1], section, blocks[lists[-1].end : n]):
                lists[-1].lines += [as_subheading(block.text), *section.lines]
                lists[-1].end = section.end
            else:
                lists.append(section)
        for section in sorted(lists, key=self._likelihood, reverse=True):
            yield RawValue(section.lines, "\n".join(item.text for item in section.items))

    def _likelihood(self, section: _Section) -> tuple[bool, ...]:
        # Blogs talk through a list before they give it: the list itself has the amounts.
        amounts = sum(line[0].isnumeric() for line in section.lines)
        terse = section.listed or _usual_length(section) < PROSE
        return (
            terse and len(section.items) > 1,
            amounts > len(section.lines) / 3,
            bool(self.labels.exact(section.heading.text)),
        )

    def _is_next_part(self, first: _Section, later: _Section, between: Sequence[Block]) -> bool:
        # A sauce's list continues a recipe's. A repeat, or another subject's list, does not.
        return not (
            any(stands_out(block) and not self._opens(block) for block in between)
            or label_key(later.heading.text) == label_key(first.heading.text)
            or later.lines[0] in first.lines
            or later.listed != first.listed
        )

    def _opens(self, block: Block) -> Sequence[str]:
        if block.link_share > 0.5 and block.kind != "heading":
            return ()
        if stands_out(block):
            return self.labels.opening(block.text)
        return () if _is_listed(block) else self.labels.exact(block.text)

    def _is_a_list(self, section: _Section, blocks: Sequence[Block], title: str | None) -> bool:
        exact = self.labels.exact(section.heading.text)
        if section.listed or not section.items:
            links = sum(item.link_share > 0.9 for item in section.items)
            return links < len(section.items)
        if len(section.items) < 2 or section.heading.text == title:
            return False
        # "How to make soto" over some prose, before the real lists begin, is an introduction.
        followed = section.end < len(blocks) and self._opens(blocks[section.end])
        return bool(exact) or not (followed and _usual_length(section) > PROSE / 2)

    def _section(self, blocks: Sequence[Block], start: int) -> _Section:
        section = _Section(blocks[start])
        subheadings: list[str] = []
        for section.end in range(start + 1, len(blocks)):
            block, following = blocks[section.end], blocks[section.end + 1 : section.end + 2]
            if matches_any(self.prop.until, block.text):
                return section
            if matches_any(self.prop.ignore, _text(block)):
                continue
            if self._ends(section, block, following):
                return section
            if self._is_subheading(section, block, following):
                subheadings = [] if _COUNTER.fullmatch(block.text) else [as_subheading(block.text)]
                continue
            if _is_listed(block) and not section.listed and _is_introduction(section):
                section.lines, section.items = [], []
            section.lines += [*subheadings, without_bullet(_text(block))]
            section.items.append(block)
            subheadings = []
        section.end = len(blocks)
        return section

    def _ends(self, section: _Section, block: Block, following: Sequence[Block]) -> bool:
        if section.listed and block.kind == "item":
            return False
        if names := self._opens(block):
            return self.name not in names
        if block.kind == "heading":
            return section.heading.kind != "heading" or block.level <= section.heading.level
        if _is_listed(block) or not section.items:
            return False
        if section.listed:
            return not (following and _continues(section, block, following[0]))
        return len(section.items) > 1 and len(block.text) > max(PROSE, 4 * _usual_length(section))

    def _is_subheading(self, section: _Section, block: Block, following: Sequence[Block]) -> bool:
        if len(block.text) > MAX_LABEL:
            return False
        if _is_listed(block) and block.kind != "heading":
            return block.bold and any(_is_listed(after) and not after.bold for after in following)
        if stands_out(block) or block.text.rstrip(".").isdecimal():
            return True
        between_lists = section.listed and bool(following) and _is_listed(following[0])
        return between_lists and not block.text.endswith((".", "!"))


def _text(block: Block) -> str:
    """Return a block's text. A row with a term and its explanation keeps the two apart."""
    is_pair = len(block.cells) == 2 and all(cell[:1].isalpha() for cell in block.cells)
    if is_pair and not block.cells[0].endswith(":"):
        return ": ".join(block.cells)
    return block.text


def _is_listed(block: Block) -> bool:
    return block.kind in ("item", "row") or bool(_BULLET.match(block.text))


def _usual_length(section: _Section) -> float:
    return median(len(item.text) for item in section.items)


def _is_introduction(section: _Section) -> bool:
    return all(item.text.endswith((".", ":", "!", "?")) for item in section.items)


def _continues(section: _Section, block: Block, following: Block) -> bool:
    """Return whether the list goes on after a block that is not one of its items."""
    if not _is_listed(following):
        return False
    last, coming = (re.match(r"\d+(?=[.)])", b.text) for b in (section.items[-1], following))
    if last and coming and int(coming[0]) == int(last[0]) + 1:
        return True
    return len(block.text) <= MAX_LABEL
