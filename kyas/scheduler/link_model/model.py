"""Predicts which waiting URL is most likely to be on topic."""

from collections.abc import Sequence

import numpy as np

from kyas.extraction.gate.gate import Gate
from kyas.extraction.gate.state import Arrays, pack, unpack
from kyas.extraction.gate.terms import Floats
from kyas.scheduler.link_model.features import TRAIT_SLOTS, FeatureArrays, LinkFeatures, to_arrays
from kyas.scheduler.link_model.index_pages import Hubs

# Each measure's weight in log odds before any verdict, and how far off that may be. The leans are
# fixed: by the time of a verdict the vocabulary has read the page, so they would look too good.
_PRIOR = {
    "base": (-0.8, 0.3),
    "parents_on_topic": (1.1, 0.12),
    "support": (0.5, 0.12),
    "siblings": (2.0, 0.4),
    "keyword_in_name": (2.6, 0.25),
    "keywords_around": (1.0, 0.6),
    "anchor_lean": (1.8, 0.0),
    "url_lean": (1.0, 0.0),
    "context_lean": (0.5, 0.0),
    "host_yield": (0.5, 0.06),
    "no_anchor": (-0.7, 0.4),
    "outside_main": (-1.0, 0.3),
    "utility": (-3.0, 0.2),
    "tunnel": (-0.15, 0.06),
    "depth": (-0.1, 0.06),
}
_WEIGHTS, _DEVIATIONS = np.array(list(_PRIOR.values())).T
_COVARIANCE = np.diag(_DEVIATIONS**2)
# Whatever the verdicts, a good parent, a keyword or a good host stays a point in favour.
_FAVOURABLE = {"parents_on_topic", "support", "siblings", "keyword_in_name", "host_yield"}
_LEAST_WEIGHTS = np.where([name in _FAVOURABLE for name in _PRIOR], _WEIGHTS / 4, -np.inf)
_TRAIT_VARIANCE = 1.5
# A crawl moves on to other sites, so the model never becomes too sure to change.
_FORGETTING = 0.001
_MOST_EVIDENCE = 30.0


class LinkModel:
    """A Bayesian logistic regression that predicts the gate's verdict, updated a verdict at a time.

    It reads the vocabulary that `gate` learns.
    """

    def __init__(self, gate: Gate) -> None:
        self.hubs = Hubs()
        self._gate = gate
        self._weights = _WEIGHTS.copy()
        self._covariance = _COVARIANCE.copy()
        self._traits = np.zeros(TRAIT_SLOTS, np.float32)
        self._evidence = np.zeros(TRAIT_SLOTS, np.float32)
        self._arrays: Arrays = [
            self._weights,
            self._covariance,
            self._traits,
            self._evidence,
            self.hubs.array,
        ]

    def score(self, links: Sequence[LinkFeatures]) -> list[float]:
        """Return a priority from 0 to 1 for each link. A batch costs far less than single calls."""
        return self._predict(self._features(links)).tolist() if links else []

    def learn(self, link: LinkFeatures, relevance: float) -> float:
        """Learn the verdict on the page that a link led to, and return the link's earlier score."""
        features = self._features([link])
        chance = self._predict(features)[0]
        spread = chance * (1 - chance)
        measures = _matrix(features)[:, 0]

        # A Newton step: each weight takes a part of the error by how uncertain it still is.
        direction = self._covariance @ measures
        evidence = np.minimum(self._evidence[features.traits], _MOST_EVIDENCE)
        trait_direction = features.strengths / (1 / _TRAIT_VARIANCE + evidence)
        uncertainty = measures @ direction + features.strengths @ trait_direction
        # The floor keeps a verdict that the model was sure against from throwing it too far.
        step = (relevance - chance) / (1 + max(spread, 0.1) * uncertainty)
        np.maximum(self._weights + step * direction, _LEAST_WEIGHTS, out=self._weights)
        np.add.at(self._traits, features.traits, step * trait_direction)

        self._covariance -= np.outer(direction, direction) * spread / (1 + spread * uncertainty)
        self._covariance += _FORGETTING * (_COVARIANCE - self._covariance)
        np.add.at(self._evidence, features.traits, spread * features.strengths**2)
        return float(chance)

    def dump(self) -> bytes:
        return pack(self._gate.fingerprint, self._arrays)

    def restore(self, state: bytes) -> None:
        """Load a dump, unless it was made for another topic or by another version."""
        unpack(state, self._gate.fingerprint, self._arrays)

    def _features(self, links: Sequence[LinkFeatures]) -> FeatureArrays:
        features = to_arrays(links, self._gate)
        features.measures["siblings"] = self.hubs.lift([link.parent for link in links])
        return features

    def _predict(self, features: FeatureArrays) -> Floats:
        odds = self._weights @ _matrix(features)
        odds += np.bincount(features.owners, self._traits[features.traits] * features.strengths)
        chances: Floats = (1 + np.tanh(odds / 2)) / 2
        return chances


def _matrix(features: FeatureArrays) -> Floats:
    return np.array([features.measures[name] for name in _PRIOR])
