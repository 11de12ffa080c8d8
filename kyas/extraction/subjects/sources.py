"""What the judge sees of a page as a source: is it written, or scraped, spun or for sale?"""

import re
import zlib
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean, pstdev

from kyas.documents.language import pattern_for
from kyas.extraction.subjects.judges import LEXICAL, FeatureRow, bag
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.segments import has_stop

_MOST_WORDS = 1500
_RARE = 12  # sites
PRICE = re.compile(rf"(?:\b(?:{pattern_for('currency_signs')})\.?|[$€£])\s?\d")
_ADDRESS = re.compile(r"\w\.(?:com|id|net|org)\b")


def source_row(page: PageText, sites: Mapping[str, int]) -> FeatureRow:
    main = [n for n, segment in enumerate(page.segments) if segment.paragraph.in_main]
    main = main or list(range(len(page.segments)))
    sentences = [number for number in main if not page.segments[number].level]
    texts = [page.texts[number] for number in sentences] or [page.tag("-")]
    strings = [text.string for text in texts]
    words = [word for number in main for word in page.texts[number].words][:_MOST_WORDS] or [""]
    lengths = [len(text) for text in texts]
    sample = " ".join(strings).encode(errors="replace")[:6000]
    headings = [page.texts[number] for number in main if page.segments[number].level]
    repeats = Counter(text.words for text in page.texts)
    title = [word for word in page.title.words if word.isalpha()]
    pairs = [page.find(pair) for pair in pairwise(title)]
    size = len(texts)
    numbers = {
        "sentences": size,
        "headings a sentence": len(headings) / size,
        "usual length": fmean(lengths),
        "spread of lengths": pstdev(lengths) / fmean(lengths),
        "sentences a paragraph": size / (1 + sum(not page.segments[n].position for n in sentences)),
        "without a stop": sum(not has_stop(string) for string in strings) / size,
        "without a capital": sum(string[0].islower() for string in strings) / size,
        "questions": sum("?" in string for string in strings) / size,
        "exclamations": sum("!" in string for string in strings) / size,
        "ellipses": sum(".." in string or "…" in string for string in strings) / size,
        "with numbers": sum(any(map(str.isdigit, text.words)) for text in texts) / size,
        "capitals": sum(sum(map(text.is_capital, range(1, len(text)))) for text in texts[:40])
        / sum(lengths[:40]),
        "prices": len(PRICE.findall(page.document.text)),
        "addresses": len(_ADDRESS.findall(page.document.text)),
        "repeated lines": 1 - len(repeats) / (len(page.texts) or 1),
        "most repeated line": max(repeats.values(), default=0),
        "compresses to": len(zlib.compress(sample, 1)) / (len(sample) + 100),
        "title's words": len(title),
        "title repeated": max(map(len, pairs), default=0) / size,
        "whole title repeated": len(page.find(tuple(title))) if title else 0,
        "chatter": sum("chatter" in text.first for text in texts) / size,
        "connectives": sum(text.has(0, "connectives") for text in texts) / size,
        "places": sum(len(text.places) for text in texts[:40]) / len(texts[:40]),
        "words a heading": sum(map(len, headings)) / (len(headings) + 1),
        "distinct words": len(set(words[:300])) / len(words[:300]),
        LEXICAL + "rare words": sum(sites.get(word, 0) < _RARE for word in words) / len(words),
        LEXICAL + "unseen words": sum(word not in sites for word in words) / len(words),
    }
    found = bag(words) | bag([word for text in headings[:40] for word in text.words], "heading ")
    found |= bag([" ".join(text.words[:2]) for text in texts[:80]], "opens ")
    return FeatureRow(numbers, found | bag(page.titles[-1].words, "title "))
