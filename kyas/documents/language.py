"""Detects the language of a text, and loads the word lists in `languages/`."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from kyas.utils.words import split_words

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SAMPLE = 1000  # characters, which cost the model 0.4 ms
_MIN_PROBABILITY = 0.3  # low, because close languages share the probability
_SURE = 0.9  # the probability that overrules a declaration
_MIN_PROSE = 80  # characters
_MIN_COMMON = 3  # different common words that speak for a language
_LONG_PROSE = 60  # words, among which a language's common words cannot be missing
_ENGLISH_SHARE = 0.2
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\W\d\0-\u024f\u1e00-\u1eff]")


def real_language(text: str, declared: str | None) -> str | None:
    """Return the declared language, unless the text is clearly in another.

    The detector is costly to load, so it is asked only if common words cast doubt.
    """
    sample = _spread_sample(text)
    if len(sample) < _MIN_PROSE:
        return declared
    words = _WORD.findall(sample.lower())
    counts = Counter(words)
    found = {code: common.intersection(counts) for code, common in _common_words().items()}
    votes = Counter({code: sum(map(counts.__getitem__, known)) for code, known in found.items()})
    best = max(votes, key=votes.__getitem__)
    own = votes[declared or ""]
    has_rival = len(found[best]) >= _MIN_COMMON and votes[best] > 2 * own
    if has_rival and best == "en" and votes[best] >= _ENGLISH_SHARE * len(words):
        return best
    if declared and declared not in votes:  # its common words may be those of a neighbour
        has_rival = has_rival and best in by_language("mistaken_for")
    lacks_own = declared in votes and len(words) >= _LONG_PROSE and own < len(words) / 50
    is_other_script = own < _MIN_COMMON and _is_mostly_not_latin(words)
    if has_rival or lacks_own or (is_other_script and (declared in votes or not declared)):
        return _detect(sample, declared, _MIN_PROBABILITY if has_rival else _SURE)
    return declared


def _is_mostly_not_latin(words: list[str]) -> bool:
    letters = "".join(words)
    return 2 * len(_NOT_LATIN.findall(letters)) > len(letters)


def _spread_sample(text: str) -> str:
    """Return pieces from all over a text, since an abstract or a quotation may be foreign."""
    if len(text) <= _SAMPLE:
        return text
    starts = (len(text) * n // 8 - _SAMPLE // 8 for n in (1, 3, 5, 7))
    return " ".join(text[start : start + _SAMPLE // 4] for start in starts)


@cache
def _common_words() -> dict[str, frozenset[str]]:
    return {code: frozenset(words) for code, words in by_language("common_words").items()}


def detect_language(text: str, declared: str | None = None) -> str | None:
    """Return the ISO 639 code of the text's language, or `declared` if the text says too little.

    The text comes first, because templates often declare the wrong language.
    """
    return _detect(text[:_SAMPLE], declared, _MIN_PROBABILITY)


def _detect(sample: str, declared: str | None, min_probability: float) -> str | None:
    language, probability = _identifier().classify(sample)
    if probability < min_probability or language == "zxx":  # the code for "no language"
        return declared
    if language in by_language("mistaken_for") or language in words_for("mistaken_for"):
        return _choose_close_language(sample, declared)
    return str(language)


def _choose_close_language(text: str, declared: str | None) -> str:
    """Choose among the languages that are `mistaken_for` others, by counting common words.

    The model confuses Indonesian, Malay and Javanese, and lacks Sundanese and Minangkabau.
    """
    counts = Counter(split_words(text.lower()))
    lists = {code: _common_words()[code] for code in by_language("mistaken_for")}
    votes = {code: sum(counts[word] for word in words) for code, words in lists.items()}
    best = max(votes, key=votes.__getitem__)
    if declared in votes and votes[best] < max(2, 1.1 * votes[declared]):
        return declared
    return best


def words_for(key: str) -> list[str]:
    """Return the words that all languages list under a key."""
    return [word for words in by_language(key).values() for word in words]


def pattern_for(key: str) -> str:
    """Return the same words as the alternatives of a regular expression."""
    return "|".join(words_for(key))


@cache
def by_language(key: str) -> dict[str, Any]:
    return {code: lists[key] for code, lists in _language_files().items() if key in lists}


@cache
def _language_files() -> dict[str, Any]:
    folder = files(__package__).joinpath("languages")
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".yaml"))
    return {
        name.removesuffix(".yaml"): yaml.load((folder / name).read_bytes(), _LOADER)
        for name in names
    }


@cache
def _identifier() -> Any:
    """Load the model on first use: it takes most of a second and about 80 MB."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
