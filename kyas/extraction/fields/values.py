"""Converts the text that a layer found to its property's declared type."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from kyas.documents import amounts, dates
from kyas.documents.locales import Conventions, country_codes
from kyas.jobs.properties import Property
from kyas.jobs.regexes import matches_any
from kyas.utils.plugins import plugins

LINK_SCHEMES = {"email": "mailto:", "phone": "tel:"}

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@(?:[\w-]+\.)+[^\W\d_]{2,}")
_BARE_HOST = re.compile(
    r"(?:[a-z\d-]+\.)+(?!(?:html?|php|aspx?|jpe?g|png|gif|webp|pdf)\b)[a-z]{2,}(?:/\S*)?",
    re.IGNORECASE,
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|(?:19|20)\d\d ?- ?(?:19|20)\d\d")
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class RawValue:
    """The text of a value, or of each item of a list, as a layer found it."""

    texts: Sequence[str]
    quote: str
    machine_made: bool = False  # markup writes 1250.5 whatever the page's language
    verbatim: bool = False  # the main text, whose code keeps its indentation
    layer: str | None = None  # if a part of the document was found in its markup


class Converter:
    """Turns raw values into the values of one property."""

    def __init__(self, prop: Property) -> None:
        self._prop = prop
        self._transforms: list[Callable[[str], str]] = [
            plugins("transforms")[name].load() for name in prop.transforms
        ]
        self._lookup = {
            spelling.casefold(): value
            for value, spellings in (dict.fromkeys(prop.one_of, ()) | prop.lookup).items()
            for spelling in (value, *spellings)
        }

    def convert(self, raw: RawValue, page: Conventions, url: str) -> tuple[Any, list[str]]:
        """Return the value, or None, and what was wrong with the texts that failed."""
        if raw.machine_made:
            page = replace(page, decimal_mark=".")
        values, problems = [], []
        for text in raw.texts:
            try:
                if cleaned := self._clean(text, verbatim=raw.verbatim):
                    values.append(self._typed(self._allowed(cleaned), page, url))
            except ValueError as error:
                problems.append(f"{text[:80]!r} {error}")
        if not values:
            return None, problems
        if self._lookup:  # two spellings may have become one value
            values = [value for n, value in enumerate(values) if value not in values[:n]]
        return (values if self._prop.is_list else values[0]), problems

    def _clean(self, text: str, *, verbatim: bool) -> str:
        if not verbatim:
            text = "\n".join(" ".join(line.split()) for line in text.strip().split("\n"))
        if self._prop.value_type != "text" or self._prop.is_list:
            text = " ".join(text.split())
        if matches_any(self._prop.ignore, text):
            return ""
        for transform in self._transforms:
            text = transform(text).strip()
        return self._lookup.get(text.casefold(), text) if self._lookup else text

    def _allowed(self, text: str) -> str:
        prop = self._prop
        if len(text) < prop.min_length:
            raise ValueError(f"has {len(text)} characters, fewer than {prop.min_length}")
        if prop.one_of and text not in prop.one_of:
            raise ValueError(f"is not one of {', '.join(prop.one_of)}")
        return text

    def _typed(self, text: str, page: Conventions, url: str) -> Any:
        kind = self._prop.value_type
        if kind in ("text", "entity"):
            return text
        return _url(text, url) if kind == "url" else _PARSERS[kind](text, page)


def _url(text: str, base: str) -> str:
    address = f"http://{text}" if _BARE_HOST.fullmatch(text) else text
    try:
        parts = urlsplit(urljoin(base, address))
    except ValueError:
        raise ValueError("is not a web address") from None
    is_path = re.search(r"/|\.\w|\?\w", address) and not re.search(r"(?i)\s|^n/a$", address)
    if not is_path or parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("is not a web address")
    return parts.geturl()


def _email(text: str, page: Conventions) -> str:
    if text.lower().startswith("mailto:"):
        text = unquote(text.partition("?")[0])
    found = {address.lower() for address in _EMAIL.findall(text)}
    if len(found) != 1:
        raise ValueError("holds several e-mail addresses" if found else "is not an e-mail address")
    return str(found.pop())


def _phone(text: str, page: Conventions) -> str:
    """Return E.164 if the country is known, else the number as it is printed."""
    import phonenumbers

    text = unquote(text).removeprefix("tel:").strip()
    for match in phonenumbers.PhoneNumberMatcher(text, page.country, phonenumbers.Leniency.VALID):
        return phonenumbers.format_number(match.number, phonenumbers.PhoneNumberFormat.E164)
    national = re.fullmatch(r"([\d(][\d ()./-]+\d)(?: \(\D+\))?", text)
    if national and not _DATE.fullmatch(text) and 7 <= sum(map(str.isdigit, text)) <= 13:
        return national[1]
    raise ValueError("is not a telephone number")


def _country(text: str, page: Conventions) -> str:
    name = text.casefold().replace(".", "").removeprefix("the ")
    if code := country_codes(page.language).get(name):
        return code
    raise ValueError("is not a country")


def _boolean(text: str, page: Conventions) -> bool:
    if text.casefold() not in _TRUTH:
        raise ValueError("is neither true nor false")
    return _TRUTH[text.casefold()]


_PARSERS: dict[str, Callable[[str, Conventions], Any]] = {
    "number": amounts.parse_number,
    "money": amounts.parse_money,
    "boolean": _boolean,
    "date": dates.parse_date,
    "datetime": dates.parse_datetime,
    "duration": dates.parse_duration,
    "email": _email,
    "phone": _phone,
    "country": _country,
}
