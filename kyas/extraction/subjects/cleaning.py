"""Taking off a sentence what belongs to its page, and telling a statement from other lines."""

from __future__ import annotations

import re

from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.text import Text

LONGEST = 480
NUMBER = re.compile(r"(?:#\d{1,3}[.)]?|\(?\d{1,3}[.)]|\d{1,3}\s[-–])\s*(?=\D)")  # of a list's item
_FEWEST_WORDS = 4

_RESIDUE = re.compile(
    r"""\s*\[[^\[\]]{0,40}\]                                          # a footnote mark
      | \s*\([^()]{0,80}[\u0370-\u1dff\u2e80-\uffff][^()]{0,80}\)    # the name in another script
      | \s*\([A-Z][^()]{1,60}[,\s](?:1[89]|20)\d\d[a-z]?\s?(?::[\d\s,-]+)?\)   # (Author, 1999: 12)
      | [\u2600-\u27bf\ufe0f\u200b\ufeff\U0001f000-\U0001faff]       # emoji
      | ^(?:\d{1,2}[.)]|[a-z][.)]|[-•*–])\s+""",
    re.VERBOSE,
)
_SPACE_BEFORE_MARK = re.compile(r"\s+(?=[,.;:)](?!\d))")
_DATELINE = re.compile(  # "JAKARTA, KOMPAS.com - " or "Jakarta (ANTARA) - "
    r"(?:[A-Z][\w.]*[,\s]+\(?){0,3}?(?:[A-Z]{4}|\w+\.(?:com?|id|net)\b)[\w ,.()]{0,30}?\s[-–—]+\s+"
)
_LEAD_IN = re.compile(r"[A-Z](?:[^\W\d]+ ){1,6}[-–—] (?=[A-Z](?:\w+,? ){1,5}[a-z]+ \w)")
_NOT_A_STATEMENT = re.compile(
    r"""https?:|www\.|@\w|[|©»?!]
      | (?:[:,…]|\.\.|:\s\w\.)$                       # cut short
      | ^["“].*[,.]["”] | ,["”]\s[a-z]+\s[A-Z]        # someone's words
      | [-,.]\s\((?:1[89]|20)\d\d\)\.?\s[A-Z]          # a work in a bibliography
      | [$€£¥]\s?\d                                   # a price
      | \d[.:][03]0\s?(?:[-–]|\w+\s)\s?\d\d?[.:][03]0\b  # opening hours""",
    re.VERBOSE,
)


def unnumbered(line: str) -> str:
    number = NUMBER.match(line + " ")
    return line[number.end() :] if number else line


def without_dateline(text: Text) -> Text:
    """For the opening of a text, where news has its town and a blog its search words."""
    dateline = _DATELINE.match(text.string) or _LEAD_IN.match(text.string)
    return Text(text.string[dateline.end() :]) if dateline else text


def cleaned(text: Text, grammar: Grammar) -> Text:
    string = _SPACE_BEFORE_MARK.sub("", _RESIDUE.sub("", text.string)).strip()
    if dateline := _DATELINE.match(string):
        string = string[dateline.end() :]
    text = text if string == text.string else Text(string)
    if grammar.attributions.at(text, 0) and "," in text.words:
        text = text.after(text.words.index(",") + 1)
    return text.after(start) if (start := _after_run_in_heading(text, grammar)) else text


def _after_run_in_heading(text: Text, grammar: Grammar) -> int:
    """Text from a PDF or a lazy copy has its headings stuck to the front of sentences."""
    is_aspect = grammar.aspects.at(text, 0)
    for at in range(1, min(9, len(text) - 1)):
        in_title = text.is_capital(at - 1) or text.is_capital(at)
        if not text.is_word(at) or not (in_title or (is_aspect and at < 3)):
            break
        if text.is_capital(at) and text.tokens[at + 1].islower():
            small = (grammar.breaks, grammar.connectives, grammar.adverbs)
            if any(words.at(text, at) for words in small) and not grammar.aspects.at(text, at):
                return at
        if text.is_capital(at) and is_aspect:
            repeats = text.tokens[at] in text.tokens[:at]
            opens = grammar.aspects.at(text, at) and text.tokens[at + 1].islower()
            if repeats or opens or grammar.reference(text, at, at + 1):
                return at
    return 0


def is_statement(text: Text, grammar: Grammar) -> bool:
    string, words = text.string, text.string.split()
    if len(words) < _FEWEST_WORDS or len(string) > LONGEST:
        return False
    if _NOT_A_STATEMENT.search(string) or grammar.is_chatter(text):
        return False
    is_title = sum(word[0].islower() for word in words) < len(words) / 6 and not string.isupper()
    if is_title or any(string.count(left) != string.count(right) for left, right in ("()", "“”")):
        return False
    # Without a full stop, a short line is a caption or a label.
    return _has_stop(string) or len(words) > 8 or bool(grammar.copulas.find(text))


def without_connectives(text: Text, grammar: Grammar) -> Text:
    while match := grammar.connectives.at(text, 0):
        rest = text.after(match.end + (text.words[match.end : match.end + 1] == (",",)))
        if len(rest) < _FEWEST_WORDS:
            break
        text = rest
    return text


def as_sentence(text: Text) -> Text:
    string = text.string[:1].upper() + text.string[1:]
    string = string if _has_stop(string) else string.rstrip(";") + "."
    return text if string == text.string else Text(string)


def _has_stop(string: str) -> bool:
    return string.rstrip("\"”’')").endswith(".")
