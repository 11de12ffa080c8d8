"""Decides a group's content domain from its samples."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest

from kyas.extraction.domains.tally import UNBACKED, combine
from kyas.factory.models import MAX_SAMPLES, PathGroup, Sample
from kyas.items import Detection
from kyas.utils.path_patterns import narrowest

Samples = Mapping[str, Sample]

DOUBT_SAMPLES = 8  # a group that is not green is sampled further, up to this


def samples_of(group: PathGroup, samples: Samples) -> list[Sample]:
    return [samples[url] for url in group.sample_urls if url in samples]


def missing_urls(group: PathGroup, samples: Samples) -> list[str]:
    """Return the URLs to fetch next. Useless samples are replaced, up to twice the sample size."""
    tried = samples_of(group, samples)
    useful = sum(sample.is_informative for sample in tried)
    wanted = min(group.sample_size - useful, 2 * group.sample_size - len(tried))
    return [url for url in group.sample_urls if url not in samples][: max(wanted, 0)]


def tied_samples(group: PathGroup, samples: Samples) -> list[Sample]:
    """Return the samples of an amber group that no model has been asked about."""
    own = _own_samples(group, samples)
    if group.override or group.is_rest or _without_model(own).colour != "amber":
        return []
    return [sample for sample in own if sample.without_model is None]


def judge(group: PathGroup, samples: Samples) -> None:
    own = _own_samples(group, samples)
    verdict = combine(sample.detection for sample in own if sample.detection)
    alone = _without_model(own)
    if verdict.colour == "green" and (alone.colour, alone.domain) != ("green", verdict.domain):
        verdict = replace(verdict, confidence=UNBACKED)  # a model proposes, and a person confirms
    before = group.detected_domain
    group.detected_domain = verdict.domain
    group.detection_confidence = verdict.confidence
    group.detection_method = verdict.via
    group.schema_type = verdict.schema_type
    group.votes = [*verdict.votes]
    group.note = None if own else _why_no_evidence(samples_of(group, samples))
    accepted = verdict.colour == "green" or (group.selected and before == verdict.domain)
    if group.override is None:
        group.selected = accepted and verdict.domain is not None and not group.is_rest


def _own_samples(group: PathGroup, samples: Samples) -> list[Sample]:
    """Return the useful samples, except those that redirect out of the group."""
    tried = samples_of(group, samples)
    return [
        s for s in tried if s.is_informative and narrowest(s.final_url or s.url, [group.pattern])
    ]


def _without_model(samples: list[Sample]) -> Detection:
    return combine(filter(None, (sample.without_model or sample.detection for sample in samples)))


def _why_no_evidence(tried: list[Sample]) -> str:
    reasons = Counter(
        sample.problem or ("only index pages" if sample.is_index else "only redirects")
        for sample in tried
    )
    return max(reasons, key=reasons.__getitem__, default="not sampled")


def merge_parts(groups: list[PathGroup], samples: Samples) -> list[PathGroup]:
    """Merge into each top folder the parts that resemble it, and drop empty groups."""
    kept = []
    for top in (group for group in groups if group.parent is None):
        parts = [group for group in groups if group.parent == top.pattern and group.url_count]
        similar = _similar_parts(top, parts)
        if similar:
            turns = zip_longest(*(group.sample_urls for group in [*similar, top]))
            urls = [url for turn in turns for url in turn if url]
            urls.sort(key=lambda url: not (url in samples and samples[url].is_informative))
            top.sample_urls = urls[:MAX_SAMPLES]
            top.url_count += sum(part.url_count for part in similar)
            judge(top, samples)
        kept += [top, *(part for part in parts if part not in similar)]
    for group in kept:
        group.parent = None
    kept = [group for group in kept if group.url_count]
    return sorted(kept, key=lambda group: (group.is_rest, -group.url_count, group.pattern))


def _similar_parts(top: PathGroup, parts: list[PathGroup]) -> list[PathGroup]:
    sizes: Counter[str | None] = Counter()
    for group in (top, *parts):
        sizes[group.detected_domain] += group.url_count if group.detected_domain else 0
    usual = max(sizes, key=sizes.__getitem__)
    if top.detected_domain and top.colour == "green" and top.url_count >= top.sample_size:
        usual = top.detected_domain
    similar = [p for p in parts if p.detected_domain in {usual, None} or p.colour == "amber"]
    # /resources/blog/* beside /resources/events/* says more than /resources/* would.
    stands_alone = len(similar) == 1 and len(parts) > 1 and top.detected_domain != usual
    return [] if stands_alone else similar
