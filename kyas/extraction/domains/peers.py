"""Lets the pages of a path group vote on each other's domain."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable
from zlib import crc32

from kyas.extraction.domains.layers import Clue
from kyas.extraction.domains.tally import GROUP, MODEL
from kyas.items import Detection
from kyas.utils.path_patterns import pattern_from, segments_of
from kyas.utils.urls import host_of

MAX_GROUPS = 2000
SAMPLE = 32  # pages of a group
MIN_VOTES = 3
MIN_SHARE = 0.8
CONFIDENCE = 0.7  # less than the address of the page itself
_FOLDERS = 2

LoadSample = Callable[[str, int], Iterable[tuple[str, str]]]  # a group's first URLs and domains


def group_of(url: str) -> str | None:
    """Return a URL's path group; None for a page outside any folder."""
    folders = segments_of(url)[:-1][:_FOLDERS]
    return host_of(url) + pattern_from(folders) if folders else None


def rank_of(url: str) -> int:
    """Return a rank by which a group's sample is the same in any order of crawling."""
    return crc32(url.encode(errors="replace")) >> 1


def own_domain(detection: Detection) -> str | None:
    """Return a domain that was green without peers or a model, so that no guess spreads."""
    aided = any(vote.layer in (GROUP, MODEL) for vote in detection.votes)
    return detection.domain if detection.colour == "green" and not aided else None


class Peers:
    def __init__(self, load: LoadSample = lambda _group, _limit: ()) -> None:
        self._load = load
        self._groups: OrderedDict[str, dict[str, str]] = OrderedDict()

    def add(self, url: str, detection: Detection) -> None:
        group = group_of(url)
        if group is None:
            return
        sample = self._sample(group)
        if domain := own_domain(detection):
            sample[url] = domain
        else:
            sample.pop(url, None)
        if len(sample) > SAMPLE:
            del sample[max(sample, key=rank_of)]

    def vote(self, url: str) -> Clue | None:
        group = group_of(url)
        if group is None:
            return None
        others = Counter(domain for peer, domain in self._sample(group).items() if peer != url)
        for domain, count in others.most_common(1):
            if count >= max(MIN_VOTES, MIN_SHARE * others.total()):
                reason = f"{count} of {others.total()} sure pages in {group}"
                return Clue(GROUP, domain, CONFIDENCE, reason)
        return None

    def _sample(self, group: str) -> dict[str, str]:
        if group not in self._groups:
            self._groups[group] = dict(self._load(group, SAMPLE))
            if len(self._groups) > MAX_GROUPS:
                self._groups.popitem(last=False)
        self._groups.move_to_end(group)
        return self._groups[group]
