"""How far a source is believed, and which sources are really one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from zlib import crc32

import numpy as np

from kyas.items import Candidate
from kyas.jobs.matching import Credibility
from kyas.jobs.sites import Sites
from kyas.utils.urls import host_of, site_of
from kyas.utils.words import plain_words

_SHINGLE = 5  # words
_SKETCH_SIZE = 512
_COPIED = 0.5  # of the shorter text
_FEW_SHINGLES = 4


@dataclass(frozen=True)
class Contradiction:
    claim: str
    other_candidate_id: str
    other_claim: str


@dataclass(frozen=True, kw_only=True)
class Findings:
    """What the hearing of a candidate found that its entry has to heed."""

    judge: str = ""
    confidence: float = 0.0
    sensitive: bool = False
    withheld: list[str] = field(default_factory=list)  # claims
    contradictions: list[Contradiction] = field(default_factory=list)  # beyond the rules' own
    is_held_to_bar: bool = False  # release 0.1.0 had no bar for entries, and stored no such field


@dataclass(frozen=True)
class SourcePage:
    """A candidate as a source on its subject."""

    candidate: Candidate
    sketch: bytes
    credibility: float
    findings: Findings = field(default_factory=Findings)

    @property
    def url(self) -> str:
        return self.candidate.source_url


def credibility(url: str, rules: Credibility, sites: Sites) -> float:
    if (site := sites.get(url)) and site.credibility is not None:
        return site.credibility
    labels = host_of(url).partition(":")[0].split(".")
    suffixes = (".".join(labels[start:]) for start in range(len(labels)))
    return next((rules.domains[name] for name in suffixes if name in rules.domains), rules.default)


def sketch(text: str) -> bytes:
    """The smallest hashes of the text's runs of words. They show a copy once the text is gone."""
    words = np.array([crc32(word.encode()) for word in plain_words(text)], dtype=np.uint32)
    count = max(len(words) - _SHINGLE + 1, 0)
    hashes = np.zeros(count, dtype=np.uint32)
    for offset in range(_SHINGLE):
        hashes = (hashes + words[offset : offset + count]) * np.uint32(0x9E3779B1)
    return np.unique(hashes)[:_SKETCH_SIZE].astype("<u4").tobytes()


def is_copy(a: bytes, b: bytes) -> bool:
    """Whether most of the shorter text stands word for word in the longer one."""
    both = [np.frombuffer(data, "<u4") for data in (a, b)]
    # A full sketch says nothing about hashes above its last.
    if limits := [hashes[-1] for hashes in both if len(hashes) == _SKETCH_SIZE]:
        both = [hashes[hashes <= min(limits)] for hashes in both]
    shared = len(np.intersect1d(both[0], both[1], assume_unique=True))
    return shared >= max(_COPIED * min(map(len, both)), _FEW_SHINGLES)


def independent(source_pages: Sequence[SourcePage]) -> list[list[SourcePage]]:
    """Groups that each count as one source: the pages of a site, and copies of their texts."""
    if len(source_pages) == 1:
        return [list(source_pages)]
    # The quotes show a copied passage that is a small part of both pages.
    quoted = {
        id(w): sketch(" ".join(fact.quote for fact in w.candidate.facts)) for w in source_pages
    }

    def related(a: SourcePage, b: SourcePage) -> bool:
        return (
            site_of(a.url) == site_of(b.url)
            or is_copy(a.sketch, b.sketch)
            or is_copy(quoted[id(a)], quoted[id(b)])
        )

    groups: list[list[SourcePage]] = []
    for source_page in source_pages:
        joined = [group for group in groups if any(related(source_page, other) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([*(other for group in joined for other in group), source_page])
    return groups
