"""Rates a source's credibility, and groups the sources that are not independent."""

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
    """What a candidate's decision found that its entry must respect."""

    judge: str = ""
    confidence: float = 0.0
    sensitive: bool = False
    withheld: list[str] = field(default_factory=list)  # claims
    contradictions: list[Contradiction] = field(default_factory=list)  # beyond the rules' own
    # Whether the requirements for an entry apply. Release 0.1.0 stored no such field.
    is_held_to_bar: bool = False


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
    site = sites.get(url)
    if site and site.credibility is not None:
        return site.credibility
    labels = host_of(url).partition(":")[0].split(".")
    suffixes = (".".join(labels[start:]) for start in range(len(labels)))
    return next((rules.domains[name] for name in suffixes if name in rules.domains), rules.default)


def sketch(text: str) -> bytes:
    """Return the smallest hashes of a text's shingles, which show a copy once the text is gone."""
    words = np.array([crc32(word.encode()) for word in plain_words(text)], dtype=np.uint32)
    count = max(len(words) - _SHINGLE + 1, 0)
    hashes = np.zeros(count, dtype=np.uint32)
    for offset in range(_SHINGLE):
        hashes = (hashes + words[offset : offset + count]) * np.uint32(0x9E3779B1)
    return np.unique(hashes)[:_SKETCH_SIZE].astype("<u4").tobytes()


def is_copy(a: bytes, b: bytes) -> bool:
    """Return whether most of the shorter text appears word for word in the longer one."""
    both = [np.frombuffer(data, "<u4") for data in (a, b)]
    # A full sketch says nothing about hashes above its last.
    if limits := [hashes[-1] for hashes in both if len(hashes) == _SKETCH_SIZE]:
        both = [hashes[hashes <= min(limits)] for hashes in both]
    shared = len(np.intersect1d(both[0], both[1], assume_unique=True))
    return shared >= max(_COPIED * min(map(len, both)), _FEW_SHINGLES)


def independent(pages: Sequence[SourcePage]) -> list[list[SourcePage]]:
    """Group the pages that count as one source: those of a site, and copies of their texts."""
    if len(pages) == 1:
        return [list(pages)]
    # The quotes show a copied passage that is a small part of both pages.
    quoted = {id(p): sketch(" ".join(fact.quote for fact in p.candidate.facts)) for p in pages}

    def related(a: SourcePage, b: SourcePage) -> bool:
        return (
            site_of(a.url) == site_of(b.url)
            or is_copy(a.sketch, b.sketch)
            or is_copy(quoted[id(a)], quoted[id(b)])
        )

    groups: list[list[SourcePage]] = []
    for page in pages:
        joined = [group for group in groups if any(related(page, other) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([*(other for group in joined for other in group), page])
    return groups
