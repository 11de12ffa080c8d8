"""Turns what is known of a link before it is fetched into numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import digits, punctuation
from urllib.parse import unquote
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from kyas.extraction.gate.gate import Gate
from kyas.extraction.gate.terms import SLOTS, Floats, opening

TRAIT_SLOTS = 2 * SLOTS  # hashed words, then hashed patterns such as a URL's section

_TEXT_BYTES = 240
_URL_LENGTH = 500
_SPACED = bytes.maketrans(punctuation.encode(), b" " * len(punctuation))
_DIGITS = digits.encode()
# Addresses that web software gives, in any language, to pages with no content of their own.
_UTILITY_PATH = re.compile(
    r"/(?:log-?(?:in|out)|sign-?(?:in|up|out)|register|(?:my-)?account|cart|checkout|wp-login"
    r"|share|sharer|sharearticle|privacy(?:-policy)?|cookie-policy|terms(?:-[a-z-]+)?"
    r"|contact(?:-us)?|(?:un)?subscribe)(?:\.\w{3,4})?/?$"
    r"|/(?:wp-admin|intent|pin/create)/"
)
_UTILITY_QUERY = re.compile(
    r"(?:^|&)(?:(?:share|replytocom|print|printable|add-to-cart|oldid|diff|redirect_to|returnto)="
    r"|action=(?:edit|history|info)\b|\w+=https?(?::|%3a))"
)


@dataclass(slots=True)  # not frozen, which would make it several times slower to build
class LinkFeatures:
    """What the frontier knows of a waiting URL."""

    url: str
    anchor: str = ""  # this and the next four come from the most relevant parent so far
    context: str = ""
    in_main: bool = True
    language: str | None = None
    parent: str = ""
    depth: int = 0
    parents: int = 0  # pages seen linking to it
    parent_relevance: float = 0.0  # the sum of their relevance
    tunnel: int = 0  # off-topic pages in a row before it
    host_pages: int = 0
    host_relevant: int = 0


@dataclass(frozen=True, slots=True)
class FeatureArrays:
    measures: dict[str, Floats]  # a value for each link
    traits: NDArray[np.intp]  # the slots of words and patterns, of which a link has any number
    strengths: Floats  # for each trait
    owners: NDArray[np.intp]  # for each trait, its link


def to_arrays(links: Sequence[LinkFeatures], gate: Gate) -> FeatureArrays:
    count = len(links)
    names, patterns, numbers = zip(*map(_raw_features, links), strict=True)
    in_main, utility, depth, parents, support, tunnel, pages, relevant = np.array(numbers, float).T

    # All texts go through together, since numpy's cost lies in the call. Links in one paragraph
    # share their context, which is read once.
    contexts: dict[str, int] = {}
    around = 2 * count + np.array([contexts.setdefault(x.context, len(contexts)) for x in links])
    anchor, address = slice(count), slice(count, 2 * count)
    texts = [*(link.anchor for link in links), *names, *contexts]
    terms, owners = gate.lexicon.terms_of_many([opening(text, _TEXT_BYTES) for text in texts])

    rarity = gate.vocabulary.rarity(terms)
    lengths, keywords, leans, weights = (
        np.bincount(owners, values, len(texts))
        for values in (
            None,
            gate.lexicon.find_keywords(terms, owners) >= 0,
            gate.vocabulary.lean(terms) * rarity,
            rarity,
        )
    )
    measures = {
        "base": np.ones(count),
        # A share, not a sum: what every page links to is seldom about one topic.
        "parents_on_topic": np.log((support + 0.45) / (np.maximum(parents - support, 0) + 2)),
        "support": support / (support + 1),
        # A sharing link quotes the title and address of the page that it stands on.
        "keyword_in_name": np.minimum(keywords[anchor] + keywords[address], 1) * (1 - utility),
        "keywords_around": np.sqrt(keywords[around] / (lengths[around] + 5)),
        "anchor_lean": leans[anchor] / (weights[anchor] + 1),
        "url_lean": leans[address] / (weights[address] + 1),
        "context_lean": leans[around] / (weights[around] + 10),
        "host_yield": np.log((relevant + 1) / (np.maximum(pages - relevant, 0) / 2 + 1)),
        "no_anchor": 1.0 - np.sign(lengths[anchor]),
        "outside_main": 1 - in_main,
        "utility": utility,
        "tunnel": np.minimum(tunnel, 4),
        "depth": np.log1p(depth),
    }

    naming = owners < 2 * count
    word_owners = owners[naming] % count
    word_strengths = (2.0 * (lengths[anchor] + lengths[address])[word_owners]) ** -0.5
    pattern_slots = SLOTS + np.ravel(patterns) % SLOTS
    return FeatureArrays(
        measures,
        np.concatenate([terms[naming], pattern_slots]),
        np.concatenate([word_strengths, np.ones(len(pattern_slots))]),
        np.concatenate([word_owners, np.arange(count).repeat(len(patterns[0]))]),
    )


def is_utility_url(url: str) -> bool:
    """Return whether a URL is a sign-in, cart or sharing address, or the like."""
    return _read_url(url[:_URL_LENGTH])[2]


def _raw_features(link: LinkFeatures) -> tuple[str, tuple[int, ...], tuple[float, ...]]:
    """Return the words of a link's URL, the hashes of its patterns, and its numbers."""
    host, words, utility, url_patterns = _read_url(link.url[:_URL_LENGTH])
    anchor = link.anchor
    first = anchor[:1]
    form = first.isupper(), first.isdigit(), min(anchor.count(" "), 3), anchor == link.context
    language = (link.language or "").encode(errors="replace")
    numbers = (
        link.in_main,
        utility,
        link.depth,
        link.parents,
        link.parent_relevance,
        link.tunnel,
        link.host_pages,
        link.host_relevant,
    )
    # A host's name counts only until some of its pages have been judged.
    name = words if link.host_pages else f"{host} {words}"
    return name, (*url_patterns, crc32(bytes(form), 3), crc32(language, 4)), numbers


@lru_cache(4096)  # menus come again on every page
def _read_url(url: str) -> tuple[str, str, bool, tuple[int, ...]]:
    host, _, rest = url.lower().partition("://")[2].partition("/")
    path, _, query = rest.partition("?")
    utility = _UTILITY_PATH.search(f"/{path}") or (query and _UTILITY_QUERY.search(query))
    words = unquote(rest).encode(errors="replace").translate(_SPACED).rstrip()
    section = f"{host}/{path.rstrip('/').rpartition('/')[0]}?{query.partition('=')[0]}"
    patterns = (
        crc32(section.encode(errors="replace").translate(None, _DIGITS)),
        crc32(words[-2:], 1),  # names of one kind end alike
        crc32(words[-3:], 2),
    )
    return host, words.decode(), bool(utility), patterns
