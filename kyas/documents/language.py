"""Detects the language of a text, and loads the word lists in `languages/`."""

from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from kyas.utils.words import split_words

_SAMPLE = 1000  # characters, which cost the model 0.4 ms
_MIN_PROBABILITY = 0.3  # low, because close languages share the probability


def detect_language(text: str, declared: str | None = None) -> str | None:
    """Return the ISO 639 code of the text's language, or `declared` if the text says too little.

    The text comes first, because templates often declare the wrong language.
    """
    sample = text[:_SAMPLE]
    language, probability = _identifier().classify(sample)
    if probability < _MIN_PROBABILITY or language == "zxx":  # the code for "no language"
        return declared
    if language in by_language("common_words") or language in words_for("mistaken_for"):
        return _choose_close_language(sample, declared)
    return str(language)


def _choose_close_language(text: str, declared: str | None) -> str:
    """Choose among the languages that list `common_words`, by counting those words.

    The model confuses Indonesian, Malay and Javanese, and lacks Sundanese and Minangkabau.
    """
    counts = Counter(split_words(text.lower()))
    lists = by_language("common_words")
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
    return {n.removesuffix(".yaml"): yaml.safe_load((folder / n).read_bytes()) for n in names}


@cache
def _identifier() -> Any:
    """Load the model on first use: it takes most of a second and about 80 MB."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
