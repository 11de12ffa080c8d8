"""Sorts the pages whose text has changed into edits, notices and rewritten pages."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kyas.documents.sketch import Sketch, SketchIndex
from kyas.holds.changes import KEPT, Suspect, by_host

TRACE = 0.2  # a page that keeps this share of its own text shows no notice


class Texts:
    """Compares each page's own text, without the phrases that its host's pages shared."""

    def __init__(self, losses: Sequence[Suspect]) -> None:
        replaced = {each: each.now for each in losses if each.now}
        own = _own_texts(list(replaced))
        kept = {each: text.share_in(replaced[each]) for each, text in own.items()}
        added = {
            each: now.without(set(each.before.hashes)) if each.before else now
            for each, now in replaced.items()
            if kept.get(each, 0) < TRACE
        }
        alike = _alike(added)
        # Pages whose earlier text is unknown, and that gave nothing, may always have been copies.
        self.notices = alike if any(each.before or each.gave for each in alike) else set()

        earlier = SketchIndex(own.values())

        def has_shifted(now: Sketch) -> bool:  # from the previous page of a list
            return any(text.share_in(now) >= KEPT for text in earlier.candidates(now))

        # Pages without a text of their own showed a notice before, and have lost nothing.
        doubtful = {each for each, text in own.items() if text.hashes and kept[each] < KEPT}
        self.rewritten = {e for e in doubtful - self.notices if not has_shifted(replaced[e])}


def _own_texts(replaced: Sequence[Suspect]) -> dict[Suspect, Sketch]:
    own: dict[Suspect, Sketch] = {}
    for group in by_host(replaced).values():
        earlier = {each: each.before for each in group if each.before}
        counts = Counter(phrase for text in earlier.values() for phrase in text.hashes)
        shared = {phrase for phrase, count in counts.items() if count > max(1, len(earlier) / 3)}
        own |= {each: text.without(shared) for each, text in earlier.items()}
    return own


def _alike(sketches: Mapping[Suspect, Sketch]) -> set[Suspect]:
    """Return those whose text is like another one's."""
    index = SketchIndex()
    leaders = {}
    for each, sketch in sketches.items():
        leader = index.find_like(sketch)
        if leader is None:
            index.add(sketch)
        leaders[each] = leader or sketch
    sizes = Counter(leaders.values())
    return {each for each, leader in leaders.items() if sizes[leader] > 1}
