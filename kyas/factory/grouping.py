"""Puts a site's URLs into path groups, in two passes and with bounded memory."""

import re
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import chain, count
from urllib.parse import unquote

from kyas.factory.models import MAX_SAMPLES, PathGroup
from kyas.utils.path_patterns import DATE, ID, pattern_from, segments_of

Folder = tuple[str, ...]
Urls = Callable[[], Iterable[tuple[int, str]]]  # yields (hash, URL) anew on each call

MAX_DEPTH = 4
MAX_COUNTED = 20_000  # folders; beyond that the smallest are forgotten
MAX_TOP_GROUPS = 24
MAX_GROUPS = 40
SMALL_SITE = 50  # URLs; on a larger site, a folder needs two to be a group
SPLIT_FROM = 10  # URLs in a folder
PART_SIZE, PART_SHARE, MAX_PARTS = 3, 0.02, 8
WRAPPER_SHARE = 0.7  # a part this large, as in /content/site/, is split again
PART_SAMPLES = 3


def group_urls(urls: Urls) -> list[PathGroup]:
    """Return groups for the top folders, their large parts (with a `parent`) and the rest."""
    parents = _choose(_count(url for _, url in urls()))
    groups: list[PathGroup] = []
    for folder, parent in sorted(parents.items()):
        group = new_group(pattern_from(folder), groups)
        groups.append(group)
        if parent:
            group.parent = pattern_from(parent)
            group.sample_size = PART_SAMPLES
    tallies = tally(urls, [group.pattern for group in groups])
    for group in groups:
        group.url_count, group.sample_urls = tallies[group.pattern]
    return groups


def tally(urls: Urls, patterns: Collection[str]) -> dict[str, tuple[int, list[str]]]:
    """Count and sample the URLs of each pattern. A URL belongs to its narrowest pattern."""
    sizes: Counter[str] = Counter()
    picks: dict[str, list[tuple[bool, int, str]]] = {pattern: [] for pattern in patterns}
    for key, url in urls():
        path = segments_of(url)
        for depth in range(len(path), -1, -1):
            pattern = pattern_from(path[:depth])
            if pattern in picks:
                sizes[pattern] += 1
                # The lowest hashes are a fair sample. Likely index pages come last.
                is_index = depth == len(path) or path[-1] == DATE or path[-2:] == ["page", ID]
                insort(picks[pattern], (is_index, key, url))
                del picks[pattern][MAX_SAMPLES:]
                break
    return {pattern: (sizes[pattern], [url for *_, url in picks[pattern]]) for pattern in picks}


def new_group(pattern: str, others: Iterable[PathGroup]) -> PathGroup:
    stem = re.sub(r"[\W_]+", "-", unquote(pattern)).strip("-")[:60] or "other"
    taken = {group.id for group in others}
    names = chain([stem], (f"{stem}-{n}" for n in count(2)))
    name = next(name for name in names if name not in taken)
    return PathGroup(id=name, pattern=pattern, url_count=0)


def _count(urls: Iterable[str]) -> Counter[Folder]:
    """Count the URLs below each folder."""
    counts: Counter[Folder] = Counter()
    for url in urls:
        path = tuple(segments_of(url))
        for depth in range(min(max(len(path), 1), MAX_DEPTH + 1)):
            counts[path[:depth]] += 1
        if len(counts) > MAX_COUNTED:
            counts = Counter(dict(counts.most_common(MAX_COUNTED // 10)))
    return counts


def _choose(counts: Counter[Folder]) -> dict[Folder, Folder | None]:
    """Map each folder that becomes a group to its top folder, if it has one."""
    below: dict[Folder, list[Folder]] = defaultdict(list)
    for folder, _ in counts.most_common():
        if folder and "*" not in folder[-1]:
            below[folder[:-1]].append(folder)
    least = 1 if counts[()] <= SMALL_SITE else 2
    tops = [folder for folder in below[()] if counts[folder] >= least][:MAX_TOP_GROUPS]
    chosen: dict[Folder, Folder | None] = dict.fromkeys([(), *tops])
    to_split = [*tops]
    for folder in to_split:
        size = counts[folder]
        if size < SPLIT_FROM:
            continue
        parts = [
            part
            for part in below[folder]
            if part[-1] not in {DATE, ID} and counts[part] >= max(PART_SIZE, PART_SHARE * size)
        ]
        for part in parts[:MAX_PARTS]:
            if len(chosen) < MAX_GROUPS:
                chosen[part] = part[:1]
                if counts[part] >= WRAPPER_SHARE * size:
                    to_split.append(part)
    return chosen
