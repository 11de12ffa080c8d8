"""What a page talks about, as numbers."""

from __future__ import annotations

from dataclasses import dataclass
from math import log

import numpy as np

from kyas.extraction.gate.terms import Floats, TermNumbers, Terms, opening

_BYTES = 12_000  # a page's subject is plain long before this
_TERMS = 8_000
_BYTES_A_WORD = 5
_TITLE_WEIGHT = 9.0
_PLACE_WEIGHTS = 1 + 4 * np.exp(-np.arange(_TERMS) / 60)  # the opening words name the subject
_LEAST_WEIGHT = 400  # about 170 words, so that one mention does not carry a very short page
_DENSITY = 0.0056  # a keyword's share of a page that is as likely on topic as not
_KEYWORDS_EXPECTED = 8  # a longer list holds alternatives, which no one page uses


@dataclass(frozen=True, slots=True)
class PageTerms:
    terms: Terms  # each once
    weights: Floats
    keyword_odds: float  # log odds of being on topic, by the keywords alone


def read(lexicon: TermNumbers, title: str, text: str) -> PageTerms:
    head = lexicon.terms(title[:300])
    text = opening(text, _BYTES)
    body = lexicon.terms(text)[:_TERMS]
    terms = np.concatenate([head, body])
    weights = np.concatenate([np.full(len(head), _TITLE_WEIGHT), _PLACE_WEIGHTS[: len(body)]])

    found = lexicon.find_keywords(terms)
    hits = found >= 0
    shares = np.bincount(found[hits], weights[hits]) / max(weights.sum(), _LEAST_WEIGHT)
    # A script without spaces gives several terms a word.
    shares *= max(1.0, _BYTES_A_WORD * len(body) / (len(text.encode()) + 1))
    # Roots are summed, so that several keywords say more than one that is repeated: one alone
    # may be meant in another sense.
    expected = min(len(lexicon.keywords), _KEYWORDS_EXPECTED) or 1
    density = np.sqrt(shares).sum() ** 2 / expected

    distinct, index = np.unique(terms, return_inverse=True)
    return PageTerms(
        distinct, np.log1p(np.bincount(index, weights)), 1.4 * log(density / _DENSITY + 0.1)
    )
