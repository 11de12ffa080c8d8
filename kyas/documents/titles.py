"""Chooses a page's title when its headline and its declared titles disagree."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from kyas.documents.headline import (
    TITLE_SEPARATOR,
    Headline,
    names_host,
    social_title,
    title_key,
    without_repeated,
)
from kyas.documents.layout import Line
from kyas.documents.roles import Role
from kyas.utils.words import split_words

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Features = dict[str, float]

_MAX_HEADINGS = 6
_MAX_PARTS = 6
_MAX_LENGTH = 400
_PLAUSIBLE = 2.6  # the score that a heading other than an <h1> needs
_SAME_WORDS = 0.8
_SENTENCE = 7  # words, which a slogan or the name of a section seldom has


def choose_title(
    url: str,
    headline: Headline,
    meta: Mapping[str, str],
    lines: list[Line],
    *,
    repeated: Container[str] = (),
) -> str:
    """Return the page's title. What is in `repeated` counts only if nothing else is on offer."""
    if title := settled_title(url, headline, meta, lines, repeated):
        return title
    found = candidates(url, headline, meta, lines, repeated)
    if len(found) < 2:
        return next(iter(found), headline.text)
    names, weights = _model()
    return list(found)[int((as_matrix(list(found.values()), names) @ weights).argmax())]


def settled_title(
    url: str,
    headline: Headline,
    meta: Mapping[str, str],
    lines: list[Line],
    repeated: Container[str] = (),
) -> str | None:
    """Return the title if the page leaves no doubt for the ranker to settle."""
    declared = (
        without_repeated(title, repeated) for title in (headline.stated, social_title(meta))
    )
    stated = [title for title in declared if title]
    title = _reworded_headline(headline, stated, lines)
    if not title and _is_confirmed(url, headline, stated):
        title = headline.text
    return title if title and without_repeated(title, repeated) == title else None


def _reworded_headline(headline: Headline, stated: list[str], lines: list[Line]) -> str | None:
    """Return the only <h1>, if it is long and a declared title rewords it for search engines."""
    h1s = {h.text for h in headline.scored if lines[h.lines.start].level == 1 and h.score > 0}
    if len(h1s) != 1:
        return None
    text = h1s.pop()
    words = _words(text)
    if len(words) < _SENTENCE or TITLE_SEPARATOR.search(text):
        return None
    return text if any(2 * len(words & _words(title)) >= len(words) for title in stated) else None


def _is_confirmed(url: str, headline: Headline, stated: list[str]) -> bool:
    """Return whether a declared title confirms the headline, or says nothing about it."""
    if not stated or not headline.lines:
        return not stated
    is_home = not urlsplit(url).path.strip("/")
    if not is_home and len(set(stated)) == 1 and not TITLE_SEPARATOR.search(stated[0]):
        # Small sites give every page the same title, or put their name and a colon before it.
        words = _words(headline.text)
        unrelated = 2 * len(words & _words(stated[0])) <= len(words)
        if unrelated or stated[0].endswith(f": {headline.text}"):
            return True
    openings = (title[: cut.start()] for title in stated for cut in TITLE_SEPARATOR.finditer(title))
    return title_key(headline.text) in map(title_key, (*stated, *openings))


def candidates(
    url: str,
    headline: Headline,
    meta: Mapping[str, str],
    lines: list[Line],
    repeated: Container[str] = (),
) -> dict[str, Features]:
    """Return each wording that could be the title, with its features."""
    title = without_repeated(headline.stated, repeated)
    social = without_repeated(social_title(meta), repeated)
    wordings: dict[str, str] = {}
    found: dict[str, Features] = {}
    mentions: list[tuple[str, Features]] = [
        *_headings(headline, lines),
        (headline.text, {"chosen by rules": 1}),
        *_title_parts("title", title, url, meta),
        *_title_parts("social", social, url, meta),
    ]
    for mention, features in mentions:
        text = without_repeated(mention, repeated)
        if key := title_key(text):
            known = found.setdefault(wordings.setdefault(key, text), {})
            known.update(features | known, sources=known.get("sources", 0) + 1)
    h1 = next((text for text, features in found.items() if features.get("level") == 1), "")
    slug = unquote(url.partition("?")[0].rstrip("/")).split("/")[3:][-1:]
    others = {"title": title, "social": social, "h1": h1, "path": "".join(slug)}
    others["description"] = meta.get("description", "")
    bags = {text: _words(text) for text in (*found, *others.values())}
    site = title_key(headline.site_name or "")
    for text, features in found.items():
        words = bags[text]
        alike = (other for other in found if _agreement(words, bags[other]) >= _SAME_WORDS)
        features |= {
            "support": sum(found[other]["sources"] for other in alike),
            "words": len(words),
            "length": len(text) / max(1, len(headline.text)),
            "parts": len(TITLE_SEPARATOR.split(text)),
            "sentence": text[-1] in ".!?",
            "is site": title_key(text) == site or names_host(text, url),
            "has site": bool(site) and site in title_key(text),
        }
        for name, other in others.items():
            shared = len(words & bags[other])
            features[f"within {name}"] = shared / max(1, len(words))
            features[f"covers {name}"] = shared / max(1, len(bags[other]))
    return found


def as_matrix(rows: list[Features], names: list[str]) -> NDArray[np.float64]:
    """Encode each feature by its size, and by whether it is present, the greatest, and 1."""
    import numpy as np

    values = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    return np.hstack([np.log1p(values), values > 0, values == values.max(axis=0), values == 1])


def _headings(headline: Headline, lines: list[Line]) -> Iterator[tuple[str, Features]]:
    scored = sorted(headline.scored, key=lambda heading: -heading.score)
    h1s = [heading for heading in headline.scored if lines[heading.lines.start].level == 1]
    for heading in scored[:_MAX_HEADINGS]:
        line = lines[heading.lines.start]
        below = lines[heading.lines.stop : heading.lines.stop + 8]
        if line.level == 1 or heading.score >= _PLAUSIBLE:
            features = {
                "score": max(0, heading.score + 10),
                "behind": scored[0].score - heading.score + 1,
                "level": line.level or 7,
                "h1 number": h1s.index(heading) + 1 if line.level == 1 else 0,
                "in furniture": any(box.role > Role.BYLINE for box in line.box.lineage(8)),
                "text below": sum(len(line.text) for line in below if not line.is_link),
            }
            yield heading.text, features


def _title_parts(
    source: str, title: str, url: str, meta: Mapping[str, str]
) -> Iterator[tuple[str, Features]]:
    """Yield the parts of a declared title, alone and in runs without the site's name."""
    title = title[:_MAX_LENGTH]
    marks = [
        at for cut in list(TITLE_SEPARATOR.finditer(title))[: _MAX_PARTS - 1] for at in cut.span()
    ]
    parts = list(zip([0, *marks[1::2]], [*marks[::2], len(title)], strict=True))
    site = title_key(meta.get("og:site_name", ""))
    own = [
        (a, b)
        for a, b in parts
        if title_key(title[a:b]) != site and not names_host(title[a:b], url)
    ]
    for first, last in combinations_with_replacement(parts, 2):
        if first == last or (first in own and last in own):
            features: Features = {
                f"in {source}": 1,
                f"opens {source}": not own or first <= own[0],
                f"ends {source}": not own or last >= own[-1],
            }
            yield title[first[0] : last[1]], features


def _words(text: str) -> set[str]:
    return set(split_words(text.lower()))


def _agreement(ours: set[str], theirs: set[str]) -> float:
    return 2 * len(ours & theirs) / max(1, len(ours) + len(theirs))


@cache
def _model() -> tuple[list[str], NDArray[np.float64]]:
    import numpy as np

    with files(__package__).joinpath("titles.npz").open("rb") as file, np.load(file) as arrays:
        return arrays["names"].tolist(), arrays["weights"]
