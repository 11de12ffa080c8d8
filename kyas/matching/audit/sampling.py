"""Draws the entries that a person is asked to check."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from kyas.jobs.entries import Audit
from kyas.matching.sources import SourcePage, independent


@dataclass(frozen=True)
class Draw:
    stratum: str
    chance: float
    rank: float  # the entries below any rank are a sample in proportion to their chances

    @property
    def sampled(self) -> bool:
        return self.rank < 1


def stable_random(name: str) -> float:
    """Return a pseudo-random number from 0 to 1 that is always the same for a name."""
    return int.from_bytes(blake2b(name.encode(), digest_size=6).digest()) / 2**48


def draw(entry_id: str, pages: Sequence[SourcePage], rules: Audit) -> Draw:
    """Draw an entry's rank in the sample, given all accepted pages of its subject."""
    findings = [page.findings for page in pages]
    chances = {"other": rules.other}
    if len(independent(pages)) == 1:
        chances["single-source"] = rules.single_source
    if min(found.confidence for found in findings) < rules.confident_from:
        chances["low-confidence"] = rules.low_confidence
    if any(found.sensitive for found in findings):
        chances["sensitive"] = rules.sensitive
    stratum, chance = max(reversed(chances.items()), key=lambda pair: pair[1])
    return Draw(stratum, chance, stable_random(entry_id) / chance)
