"""Decides which of a crawl's pending changes look like an outage."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from kyas.documents.sketch import SketchIndex
from kyas.holds.changes import NOTICE, Kind, Suspect, by_host
from kyas.holds.texts import Texts


@dataclass
class Tally:
    """Counts the pages of a host, or of a crawl, that were asked for."""

    sound: int = 0  # those that answered as pages, and have no pending change
    giving: int = 0  # those that gave records or facts, with or without a pending change


@dataclass(frozen=True)
class Judgement:
    held: dict[str, str]  # the cause, by URL
    is_outage: bool  # of most of the crawl
    losses: set[str]  # the URLs that are lost or replaced, held or not


def judge(suspects: Sequence[Suspect], tallies: Mapping[str, Tally]) -> Judgement:
    """Judge a crawl's changes, by host and as a whole. `tallies` are by host."""
    losses = [each for each in suspects if each.kind.is_loss]
    texts = Texts(losses)
    held = set(texts.notices)
    down = set()
    for host, own in by_host(losses).items():
        tally = tallies.get(host, Tally())
        if _is_down(own, tally, texts) and (len(own) > 1 or own[0].has_shrunk):
            down.add(host)
        held |= _mass_loss(own, tally, texts)

    # A proxy or a shared server can fail for many hosts, each of which has few pages.
    whole = Tally(sum(t.sound for t in tallies.values()), sum(t.giving for t in tallies.values()))
    is_telling = len(losses) > 1 or any(e.kind is Kind.LOST or e.has_shrunk for e in losses)
    is_down = is_telling and _is_down(losses, whole, texts)
    lost = _lost(losses, texts)
    if is_down or _is_most(lost, whole):
        down |= {each.host for each in (losses if is_down else lost)}

    held |= {each for each in suspects if each.host in down}
    held |= _companions(suspects, held)
    causes = {each.url: NOTICE if each in texts.notices else each.cause for each in held}
    giving = [each for each in held if each.gave]
    is_outage = is_down or _is_most(giving, whole) or len(giving) >= max(2, whole.giving)
    edits = {e for e in losses if _is_sound(e, texts) and e not in texts.rewritten}
    return Judgement(causes, is_outage, {each.url for each in losses if each not in edits})


def _is_sound(each: Suspect, texts: Texts) -> bool:
    """Return whether a change still shows that its site works."""
    is_stub = each in texts.rewritten and each.now is not None and each.now.is_short
    if is_stub or each in texts.notices:
        return False
    return each.kind in {Kind.REPLACED, Kind.EMPTIED}


def _is_down(losses: Sequence[Suspect], tally: Tally, texts: Texts) -> bool:
    return bool(losses) and not tally.sound and not any(_is_sound(e, texts) for e in losses)


def _lost(losses: Iterable[Suspect], texts: Texts) -> set[Suspect]:
    """Return the changes that would take records away, though the site did not ask for it."""
    kinds = {Kind.LOST, Kind.EMPTIED}
    return {e for e in losses if e.gave and (e.kind in kinds or e in texts.notices)}


def _mass_loss(losses: Sequence[Suspect], tally: Tally, texts: Texts) -> set[Suspect]:
    lost = _lost(losses, texts)
    rewritten = {each for each in losses if each in texts.rewritten}
    stubs = {each for each in rewritten if each.gave and not _is_sound(each, texts)}
    is_all = len(lost | stubs) >= max(3, tally.giving)
    if is_all or _is_most(lost | {each for each in rewritten if each.gave}, tally):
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
