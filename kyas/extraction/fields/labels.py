"""Values that a page labels: `Label: value` lines, table cells, and what stands under a heading."""

import re
from collections.abc import Iterator, Mapping, Sequence

from kyas.documents import Block
from kyas.extraction.fields.values import RawValue
from kyas.jobs.properties import Property
from kyas.utils.words import split_words

MAX_LABEL = 80

# Types strict enough to need no colon: what follows the label is such a value, or it is refused.
_FIGURE_TYPES = ("money", "date", "datetime", "duration", "phone")

_LABELLED = re.compile(rf"([^:：]{{1,{MAX_LABEL}}})[:：]\s*(?!//)(\S.*)")
_FIGURE = re.compile(r"([^\W\d]+(?: [^\W\d]+){0,3}) ([$€£+(]?\d\S*(?: \S+){0,5})")
_SEPARATOR = re.compile(r" [|·•] ")
_ENUMERATOR = re.compile(r"^\W*(?:\d+|[A-Za-z])[.)]\s")


def label_key(text: str) -> str:
    """Return text without its case, numbering and punctuation."""
    return " ".join(split_words(_ENUMERATOR.sub("", text).casefold()))


def has_phrase(text: str, phrase: str) -> bool:
    """Return whether one `label_key` holds another as whole words."""
    return f" {phrase} " in f" {text} "


def stands_out(block: Block) -> bool:
    """Return whether the block looks like a heading, whatever its tag."""
    if len(block.text) > MAX_LABEL:
        return False
    return block.kind == "heading" or block.bold or block.text.endswith((":", "："))


class Labels:
    """The words under which the properties of one shape may stand."""

    def __init__(self, properties: Mapping[str, Property]) -> None:
        self._names: dict[str, list[str]] = {}
        self._figures = {name for name, prop in properties.items() if prop.type in _FIGURE_TYPES}
        for name, prop in properties.items():
            if "labelled" in prop.layers:
                for word in (name, *prop.aliases):
                    self._names.setdefault(label_key(word), []).append(name)

    def exact(self, text: str) -> Sequence[str]:
        """Return the properties of which the text is a label."""
        return self._names.get(label_key(text), ()) if len(text) <= MAX_LABEL else ()

    def opening(self, text: str) -> Sequence[str]:
        """Return the properties with the longest label that the text begins with."""
        words = label_key(text).split() if len(text) <= MAX_LABEL else []
        starts = (" ".join(words[:n]) for n in range(len(words), 0, -1))
        return next(filter(None, map(self._names.get, starts)), ())

    def read(self, blocks: Sequence[Block]) -> dict[str, list[RawValue]]:
        """Return each property's values. `Total time 30 minutes`, with no colon, comes last."""
        found: dict[str, list[RawValue]] = {}
        for label, value, quote in self._pairs(blocks):
            if value and not self.exact(value):
                for name in self.exact(label):
                    found.setdefault(name, []).append(RawValue([value], quote))
        for block in blocks if self._figures else ():
            match = _FIGURE.fullmatch(block.text)
            if match and block.kind != "heading":
                for name in self._figures.intersection(self.exact(match[1])):
                    found.setdefault(name, []).append(RawValue([match[2]], block.text))
        return found

    def _pairs(self, blocks: Sequence[Block]) -> Iterator[tuple[str, str, str]]:
        for n, block in enumerate(blocks):
            following = blocks[n + 1 : n + 3]
            if block.kind == "row":
                yield from self._cells(block, following)
                continue
            for part in _SEPARATOR.split(block.text) if block.kind != "heading" else ():
                if match := _LABELLED.fullmatch(part):
                    yield match[1], match[2], part
            if following and block.link_share < 0.5 and _is_value(following[0]):
                yield block.text, following[0].text, following[0].text

    def _cells(self, row: Block, following: Sequence[Block]) -> Iterator[tuple[str, str, str]]:
        cells = [cell.lstrip(": ") for cell in row.cells if cell.strip() != ":"]
        if any(map(self.exact, cells[1::2])):
            # A row of column headings speaks of one record only if one row follows it.
            below = [block for block in following if block.kind == "row"]
            if len(below) == 1 and len(below[0].cells) == len(row.cells):
                for label, value in zip(row.cells, below[0].cells, strict=True):
                    yield label, value, value
        elif len(cells) % 2 == 0:
            for label, value in zip(cells[::2], cells[1::2], strict=True):
                yield label, value, value


def _is_value(block: Block) -> bool:
    """Return whether a block can be the value of the label above it, and is no label itself."""
    labelled = re.match(r"[^\W\d]+(?: [^\W\d]+){0,2} ?[:：](?!//)", block.text)
    return not (labelled or block.kind in ("heading", "row", "item") or block.text.endswith(":"))
