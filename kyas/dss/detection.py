"""Which content domain a page belongs to, by the votes of several layers."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import TYPE_CHECKING

from kyas.documents import Document
from kyas.items import Detection, Vote
from kyas.jobs import Job
from kyas.jobs.regexes import matches_url

if TYPE_CHECKING:
    from kyas.providers import Pool

__all__ = ["Detection", "Detector", "Vote", "combine"]

AGREEMENT = 0.05
CAP = 0.95
UNDECIDED = Detection(None, 0.0, "none")


class Detector:
    def __init__(self, job: Job, pool: Pool | None = None) -> None:
        self._shapes = [shape for shape in job.shapes.values() if shape.content_domain]

    def detect(self, document: Document) -> Detection:
        votes = tuple(
            Vote("url", shape.content_domain, 0.75, "its address")
            for shape in self._shapes
            if shape.pages and matches_url(shape.pages.urls, document.url)
        )
        return Detection(votes[0].domain, 0.75, "url", None, votes) if votes else UNDECIDED


def combine(detections: Iterable[Detection]) -> Detection:
    """The verdict on a path group. Pages that agree add to it, and those that differ take away."""
    found = list(detections)
    weights: dict[str | None, float] = defaultdict(float)
    for detection in found:
        weights[detection.domain] += detection.confidence
    if not any(weights.values()):
        return UNDECIDED
    domain = max(sorted(weights, key=str), key=weights.__getitem__)
    agreeing = [detection for detection in found if detection.domain == domain]
    sureness = fmean(d.confidence for d in agreeing) + AGREEMENT * min(len(agreeing) - 1, 3)
    confidence = min(CAP, sureness) * weights[domain] / sum(weights.values())
    types = Counter(d.schema_type for d in agreeing if d.schema_type)
    return Detection(
        domain,
        round(confidence, 2),
        Counter(d.via for d in agreeing).most_common(1)[0][0],
        types.most_common(1)[0][0] if types else None,
        _summarise(found),
    )


def _summarise(detections: list[Detection]) -> tuple[Vote, ...]:
    """One vote for each layer and domain, with its commonest reason."""
    alike: dict[tuple[str, str | None], list[Vote]] = defaultdict(list)
    for detection in detections:
        for vote in detection.votes:
            alike[vote.layer, vote.domain].append(vote)
    return tuple(
        Vote(
            layer,
            domain,
            round(fmean(vote.confidence for vote in votes), 2),
            f"{Counter(vote.reason for vote in votes).most_common(1)[0][0]}"
            f" ({len(votes)} of {len(detections)} pages)",
        )
        for (layer, domain), votes in sorted(alike.items(), key=lambda pair: -len(pair[1]))
    )
