"""Combines votes into a detection, for a page and for a group of pages."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from kyas.extraction.domains.layers import Clue
from kyas.extraction.domains.trained import Odds
from kyas.items import Detection, Vote

AGREEMENT = 0.05
CAP = 0.95
UNBACKED = 0.8  # green only once another layer agrees
TEXT, GROUP, MODEL = "text", "group", "model"
UNDECIDED = Detection(None, 0.0, "none")

_MOST_PAGES = 3  # that add to the confidence of a group


def tally(clues: Sequence[Clue], odds: Odds) -> Detection:
    """Return the domain whose surest vote, plus a bonus for each agreeing layer, is highest.

    `odds` are the text layer's. For a domain that it does not know, an unshared rule decides.
    """
    backing: dict[str | None, list[Clue]] = defaultdict(list)
    for clue in clues:
        backing[clue.domain].append(clue)
    if not backing:
        return UNDECIDED
    scores = {domain: _score(own, odds.get(domain, CAP)) for domain, own in backing.items()}
    claimed = [
        domain
        for domain, own in backing.items()
        if odds and domain not in odds and any(not c.vague and c.layer != GROUP for c in own)
    ]
    answered = [clue.domain for clue in clues if clue.layer == MODEL]
    domain = max(answered or claimed or scores, key=scores.__getitem__)
    own = backing[domain]
    votes: dict[str, Vote] = {}
    for layer in dict.fromkeys(clue.layer for clue in clues):
        in_layer = (clue for clue in clues if clue.layer == layer)
        clue = max(in_layer, key=lambda clue: (clue.domain == domain, clue.confidence))
        votes[layer] = Vote(clue.shown_as or layer, clue.domain, clue.confidence, clue.reason)
    surest = max(own, key=lambda clue: clue.confidence)
    return Detection(
        domain,
        round(min(scores[domain], CAP), 2),
        surest.shown_as or surest.layer,
        next((clue.schema_type for clue in own if clue.schema_type), None),
        tuple(votes.values()),
    )


def _score(clues: Sequence[Clue], limit: float) -> float:
    # The text layer has weighed the rules, so none counts for more than its odds.
    surest = max(c.confidence if c.layer == MODEL else min(c.confidence, limit) for c in clues)
    return surest + AGREEMENT * max(0, sum(not clue.vague for clue in clues) - 1)


def combine(detections: Iterable[Detection]) -> Detection:
    """Return a path group's detection. Pages that agree raise it, and the others lower it."""
    found = list(detections)
    weights: dict[str | None, float] = defaultdict(float)
    for detection in found:
        weights[detection.domain] += detection.confidence
    if not any(weights.values()):
        return UNDECIDED
    domain = max(sorted(weights, key=str), key=weights.__getitem__)
    agreeing = [detection for detection in found if detection.domain == domain]
    confidence = fmean(d.confidence for d in agreeing)
    confidence += AGREEMENT * min(len(agreeing) - 1, _MOST_PAGES)
    layers = {vote.layer for d in agreeing for vote in d.votes if vote.domain == domain}
    if layers == {TEXT} and all(d.colour != "green" for d in agreeing):
        confidence = min(confidence, UNBACKED)  # one layer repeats its mistake on similar pages
    types = Counter(d.schema_type for d in agreeing if d.schema_type)
    return Detection(
        domain,
        round(min(CAP, min(confidence, 1) * weights[domain] / sum(weights.values())), 2),
        Counter(d.via for d in agreeing).most_common(1)[0][0],
        types.most_common(1)[0][0] if types else None,
        _summarise(found),
    )


def _summarise(detections: list[Detection]) -> tuple[Vote, ...]:
    """Return one vote for each layer and domain, with its commonest reason."""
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
