"""Turns text into the terms by which it is found."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from unicodedata import category

from Stemmer import Stemmer

from kyas.documents.language import words_for
from kyas.utils.words import fold, word_spans

MAX_WORDS = 24  # of a query
PLAIN = "xx"  # the language of text that no stemmer serves

_LONGEST = 40
_CACHE_SIZE = 65_536
_SPACED = bytes(code if code > 127 or chr(code).isalnum() else 32 for code in range(256))
_LETTERS = {ord(a): b for a, b in zip("øłđıæœ", [*"oldi", "ae", "oe"], strict=True)}
_RELATED = {"ms": "id", "jv": "id", "su": "id", "min": "id", "in": "id", "nb": "no", "nn": "no"}
_STOP_WORDS = frozenset(words_for("query_stop_words"))


@lru_cache(maxsize=256)
def stemming_language(code: str | None) -> str:
    """Return the language whose stemmer serves a tag such as `en-GB`."""
    language = (code or "en").lower().replace("_", "-").partition("-")[0]
    language = _RELATED.get(language, language)
    return language if language.isalpha() and _stemmer(language) else PLAIN


def query_words(text: str) -> list[str]:
    """Split a query, ignoring quotes and operators, and stop words unless there is nothing else."""
    found = (word for chunk in text[:2000].split() for _, _, word in spans(chunk, PLAIN))
    words = list(dict.fromkeys(found))
    return ([word for word in words if word not in _STOP_WORDS] or words)[:MAX_WORDS]


def stem(word: str, language: str) -> str:
    stemmer = _stemmer(language)
    return (stemmer(word) or word) if stemmer else word


def count_terms(text: str, language: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    known = _known_terms(language)
    # Without their punctuation, far more of the chunks have been met before.
    spaced = text.lower().encode(errors="replace").translate(_SPACED).decode()
    for chunk, times in Counter(spaced.split()).items():
        terms = known.get(chunk)
        if terms is None:
            terms = tuple(term for _, _, term in _spans(chunk, language))
            if len(chunk) <= _LONGEST:
                known[chunk] = terms
        for term in terms:
            counts[term] = counts.get(term, 0) + times
    if len(known) > _CACHE_SIZE:
        known.clear()
    return counts


def spans(chunk: str, language: str) -> tuple[tuple[int, int, str], ...]:
    """Return the start, end and term of each word in a text without white space."""
    return (_known_spans if len(chunk) <= _LONGEST else _spans)(chunk, language)


def _spans(chunk: str, language: str) -> tuple[tuple[int, int, str], ...]:
    if chunk.isascii() and chunk.isalnum():
        return ((0, len(chunk), stem(chunk[:_LONGEST].lower(), language)),)
    found = []
    for start, end, is_unspaced in word_spans(chunk):
        if is_unspaced:  # found by each pair of characters
            pairs = ((at, min(at + 2, end)) for at in range(start, max(end - 1, start + 1)))
            found += [(left, right, chunk[left:right]) for left, right in pairs]
        elif word := _fold(chunk[start:end]):
            found.append((start, end, stem(word, language)))
    return tuple(found)


_known_spans = lru_cache(maxsize=_CACHE_SIZE)(_spans)


@lru_cache(maxsize=4)
def _known_terms(language: str) -> dict[str, tuple[str, ...]]:
    return {}


def _fold(word: str) -> str:
    if word.isascii():
        return word[:_LONGEST].lower()
    plain = fold(word).translate(_LETTERS)
    return "".join(letter for letter in plain if category(letter)[0] in "LMN")[:_LONGEST]


@lru_cache(maxsize=256)
def _stemmer(language: str) -> Callable[[str], str] | None:
    try:
        stemmer: Callable[[str], str] = Stemmer(language, 0).stemWord
    except (KeyError, UnicodeError):
        return None
    return stemmer
