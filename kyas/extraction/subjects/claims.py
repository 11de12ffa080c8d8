"""Turns a sentence into a claim: the same statement, without what ties it to its page."""

import re

from kyas.extraction.subjects.grammar import KIND, REFERENT
from kyas.extraction.subjects.tagging import Tagged, WordRole
from kyas.extraction.subjects.text import phrase

_FEWEST_TOKENS = 5
_RESIDUE = re.compile(
    r"""\s*\[[^\[\]]{0,40}\]                                          # a footnote mark
      | \s*\([^()]{0,80}[\u0370-\u1dff\u2e80-\uffff][^()]{0,80}\)    # the name in another script
      | \s*\([A-Z][^()]{1,60}[,\s](?:1[89]|20)\d\d[a-z]?\s?(?::[\d\s,-]+)?\)   # (Author, 1999: 12)
      | [\u2600-\u27bf\ufe0f\U0001f000-\U0001faff] | \*\*            # emoji, Markdown's bold
      | \s+(?=[,.;:)](?!\d))""",
    re.VERBOSE,
)
_DOUBLE_STOP = re.compile(r"(?<!\.)\.\.$")
_DATELINE = re.compile(  # "JAKARTA, KOMPAS.com - " or "Jakarta (ANTARA) - "
    r"(?:[A-Z][\w.]*[,\s]+\(?){0,3}?(?:[A-Z]{4}|\w+\.(?:com?|id|net)\b)[\w ,.()]{0,30}?\s[-–—]+\s+"
)


def without_dateline(string: str) -> str:
    dateline = _DATELINE.match(string)
    return string[dateline.end() :] if dateline else string


def trimmed(text: Tagged) -> Tagged:
    """Return a sentence without footnote marks, a credit or an opening "However"."""
    string = _RESIDUE.sub("", text.string).strip()
    if string != text.string:
        text = Tagged(string, text.knowledge, text.grammar)
    if text.has(0, "attributions") and "," in text.words:
        text = text.after(text.words.index(",") + 1)
    while text.has(0, "connectives") and len(text) - text.end_of(0) > _FEWEST_TOKENS:
        end = text.end_of(0)
        text = text.after(end + 1 if text.words[end] == "," else end)
    return text


def as_sentence(string: str) -> str:
    string = string[:1].upper() + string[1:]
    has_end = string.rstrip("\"”’')").endswith((".", "!", "?"))
    return _DOUBLE_STOP.sub(".", string) if has_end else string.rstrip(";,:") + "."


def with_name(text: Tagged, name: str) -> str | None:
    """Return a definition that lacks its subject, with the name put in front.

    This is only for the sentence straight under the subject's own heading, where nothing else
    can be meant. None means that the sentence has no form that takes a name.
    """
    if text.positions(phrase(name)):
        return None
    if text.main_verb == 0:
        return f"{name} {text.string[0].lower()}{text.string[1:]}"
    if text.has(0, "pointers", "pronouns") and text.has(1, "copulas"):
        return f"{name} {text.cut(1, len(text))}"
    if text.reference:
        start, end = text.reference
        is_subject = start == 0 and (end in text.verbs or text.has(end, "adverbs"))
        return f"{name} {text.cut(end, len(text))}" if is_subject else None
    if text.grammar.copula and _is_noun_phrase(text):
        is_proper = text.roles[0] is WordRole.PLACE or (text.is_capital(1) and not text.classes[0])
        gloss = text.string if is_proper else text.string[0].lower() + text.string[1:]
        return f"{name} {text.grammar.copula} {gloss}"
    return None


def _is_noun_phrase(text: Tagged) -> bool:
    """Return whether it may describe a thing, with no subject and verb of its own."""
    copulas = (start for start, _, lists in text.phrases if "copulas" in lists)
    if "pointers" in text.first or any(not text.has(at - 1, "relatives") for at in copulas):
        return False
    if text.has(0, KIND, REFERENT, "articles"):
        # A later verb may be a participle, as in "Clear soup made of beef", so a judge decides.
        return not text.has(text.end_of(0), "predicates", "adverbs")
    return text.words[0].isalpha() and not text.classes[0] and text.main_verb is None
