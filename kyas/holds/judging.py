"""Decides which of a crawl's pending changes look like an outage."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from kyas.documents.sketch import Sketch, SketchIndex
from kyas.holds.changes import KEPT, Kind

NOTICE = "the same notice"


@dataclass(frozen=True, eq=False)
class Suspect:
    """A pending change, beside what its URL had before."""

    url: str
    host: str
    kind: Kind
    cause: str
    gave: bool  # records or facts
    before: Sketch | None
    now: Sketch | None

    @property
    def has_shrunk(self) -> bool:
        return bool(self.before and self.now and self.now.is_short and not self.before.is_short)


@dataclass
class Tally:
    """Counts the pages of a host, or of a crawl, that were asked for."""

    sound: int = 0  # those that answered as pages, and have no pending change
    giving: int = 0  # those that gave records or facts, with or without a pending change


@dataclass(frozen=True)
class Judgement:
    held: dict[str, str]  # the cause, by URL
    is_outage: bool  # of most of the crawl


def judge(suspects: Sequence[Suspect], tallies: Mapping[str, Tally]) -> Judgement:
    """Judge a crawl's changes, by host and as a whole. `tallies` are by host."""
    losses = [each for each in suspects if each.kind.is_loss]
    texts = _Texts(losses)
    held = set(texts.notices)
    down = set()
    for host, own in _by_host(losses).items():
        tally = tallies.get(host, Tally())
        if _is_down(own, tally, texts) and (len(own) > 1 or own[0].has_shrunk):
            down.add(host)
        held |= _mass_loss(own, tally, texts)

    # A proxy or a shared server can fail for many hosts, each of which has few pages.
    whole = Tally(sum(t.sound for t in tallies.values()), sum(t.giving for t in tallies.values()))
    is_wish = len(losses) == 1 and losses[0].kind is Kind.BARRED
    is_down = _is_down(losses, whole, texts) and not is_wish
    lost = texts.lost(losses)
    if is_down or _is_most(lost, whole):
        down |= {each.host for each in (losses if is_down else lost)}

    held |= {each for each in suspects if each.host in down}
    held |= _companions(suspects, held)
    causes = {each.url: NOTICE if each in texts.notices else each.cause for each in held}
    return Judgement(causes, is_down or _is_most([each for each in held if each.gave], whole))


class _Texts:
    """Sorts replaced pages into notices, rewritten pages and those that have lost nothing."""

    def __init__(self, losses: Sequence[Suspect]) -> None:
        replaced = {each: each.now for each in losses if each.now}
        earlier = {each: each.before for each in replaced if each.before}
        alike = _alike(replaced)
        # Pages whose earlier text is unknown, and that gave nothing, may always have been copies.
        self.notices = alike if any(each.before or each.gave for each in alike) else set()
        were_notices = _alike(earlier)
        index = SketchIndex(earlier.values())

        def has_shifted(now: Sketch) -> bool:  # from the previous page of a list
            return any(now.share_in(text) >= KEPT for text in index.candidates(now))

        doubtful = earlier.keys() - self.notices - were_notices
        self.rewritten = {each for each in doubtful if not has_shifted(replaced[each])}

    def is_sound(self, each: Suspect) -> bool:
        """Return whether a change still shows that its site works."""
        if each in self.notices or (each in self.rewritten and each.has_shrunk):
            return False
        return each.kind in {Kind.REPLACED, Kind.EMPTIED}

    def lost(self, losses: Iterable[Suspect]) -> set[Suspect]:
        """Return the changes that would take records away, though the site did not ask for it."""
        kinds = {Kind.LOST, Kind.EMPTIED}
        return {e for e in losses if e.gave and (e.kind in kinds or e in self.notices)}


def _is_down(losses: Sequence[Suspect], tally: Tally, texts: _Texts) -> bool:
    return bool(losses) and not tally.sound and not any(map(texts.is_sound, losses))


def _mass_loss(losses: Sequence[Suspect], tally: Tally, texts: _Texts) -> set[Suspect]:
    lost = texts.lost(losses)
    rewritten = {each for each in losses if each in texts.rewritten}
    if _is_most(lost | {each for each in rewritten if each.gave}, tally):
        return lost | rewritten
    is_many = len(lost) >= 10 and len(lost) > tally.giving / 10
    return lost if is_many else set()


def _is_most(lost: set[Suspect] | list[Suspect], tally: Tally) -> bool:
    return len(lost) >= 5 and len(lost) > tally.giving / 2


def _companions(suspects: Sequence[Suspect], held: set[Suspect]) -> set[Suspect]:
    """Return the new pages that show a held page's text, or that a held page redirects to."""
    texts = SketchIndex(each.now for each in held if each.now)
    redirecting = {each.host for each in held if each.kind is Kind.LOST}
    new = {e for e in suspects if e.kind is Kind.NEW and e.now and texts.find_like(e.now)}
    return new | {e for e in suspects if e.kind is Kind.TARGET and e.host in redirecting}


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


def _by_host(suspects: Iterable[Suspect]) -> dict[str, list[Suspect]]:
    found = defaultdict(list)
    for each in suspects:
        found[each.host].append(each)
    return found
