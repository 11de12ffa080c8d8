"""Normalises a record into the values that are compared and the terms that find it."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from sys import intern
from typing import Any, NamedTuple

from kyas.jobs.linkage import Linkage
from kyas.matching.linkage.streets import Street, StreetReader, synonyms, vocabulary
from kyas.utils.urls import site_of
from kyas.utils.words import plain_words

NAME, WORD, ADDRESS, PHONE, EMAIL, WEBSITE = "=", " ", "^", "+", "@", "/"
MAX_WORDS = 16

_PHONE_DIGITS = 7  # the end of a number, which every way of writing it keeps
_BRACKETED = re.compile(r"\([^()]*\)")
_PHONES = re.compile(r"\d[\d ()./-]{5,}\d")
_NOT_DIGIT = re.compile(r"\D")
_WEBSITE = re.compile(r"(?:https?://)?((?:[\w-]+\.)+[^\W\d_][\w-]+)(?::\d+)?([/?][^#\s]*)?")
_TOWN_AND_CODE = re.compile(r",[^,]*?\b(\d{5})(?:-\d{4})?\b[^\d]*$")


class LinkageRecord(NamedTuple):
    name: str  # the same however its words are spaced, and without what is in brackets
    words: tuple[str, ...]
    street: Street
    town: tuple[str, ...]
    postcode: str
    region: str
    country: str
    phones: tuple[str, ...]  # digits
    email: str
    website: str

    def search_terms(self) -> Iterator[tuple[str, str]]:
        """Yield the terms that find its duplicates, each with its holder.

        The holder is the address, so ten listings of one shop leave its name as rare as one does.
        The holder of an address is the name."""
        place = self._place
        if self.name:
            yield NAME + self.name, place
        if self.street.number:
            yield self.address_term, self.name[:3]
        for phone in self.phones:
            yield phone_term(phone), place
        if self.email:
            yield EMAIL + self.email, place
        if self.website:
            yield WEBSITE + self.website, place
        near = (self.street.number, "".join(self.street.words[:1]), self.postcode, *self.town[:1])
        for kind, part in zip("1234", near, strict=False):
            if part and self.name:
                yield f"{kind}{self.name[:5]} {part}", place

    def terms(self) -> set[tuple[str, str]]:
        """Return its search terms, and the words whose rarity is counted."""
        place = self._place
        return {*self.search_terms(), *((WORD + word, place) for word in self.words)}

    @property
    def address_term(self) -> str:
        return f"{ADDRESS}{self.street.number} {self.street.words[0][:4]}"

    @property
    def _place(self) -> str:
        return self.street.key if self.street.number else ""


def phone_term(digits: str) -> str:
    return PHONE + digits[-_PHONE_DIGITS:]


class ListingReader:
    def __init__(self, rules: Linkage) -> None:
        self._roles = rules.roles.model_dump()
        self._ignored = vocabulary(rules.names.ignored)
        self._synonyms = synonyms(rules.names.synonyms)
        self._platforms = frozenset(rules.platforms)
        self._streets = StreetReader(rules.streets)
        self._town = lru_cache(maxsize=10_000)(self._read_town)

    def read(self, fields: Mapping[str, Any]) -> LinkageRecord:
        text = {role: str(fields.get(name) or "") for role, name in self._roles.items()}
        words = self.words(text["name"])
        plain = self.words(_BRACKETED.sub(" ", text["name"])) if "(" in text["name"] else words
        in_street = _TOWN_AND_CODE.search(text["street"])
        return LinkageRecord(
            name="".join(plain or words),
            words=words,
            street=self._streets.read(text["street"]),
            town=self._town(text["town"]),
            postcode=_postcode(text["postcode"] or (in_street[1] if in_street else "")),
            region=intern(text["region"].strip().casefold()),
            country=intern(text["country"].strip().casefold()),
            phones=_phones(text["phone"]),
            email=text["email"].strip().casefold() if "@" in text["email"] else "",
            website=self._website(text["website"]),
        )

    def words(self, name: str) -> tuple[str, ...]:
        """Return a name's words, with initials joined and a final "s" removed."""
        words: list[str] = []
        for initials, run in groupby(plain_words(name), lambda w: len(w) == 1 and w.isalpha()):
            words += ("" if initials else " ").join(run).split()
        words = [self._synonyms.get(word, word) for word in words]
        kept = [word for word in words if word not in self._ignored] or words
        stems = (intern(word.removesuffix("s") if len(word) > 3 else word) for word in kept)
        return tuple(dict.fromkeys(stems))[:MAX_WORDS]

    def _read_town(self, text: str) -> tuple[str, ...]:
        words = [self._synonyms.get(word, word) for word in plain_words(text.partition(",")[0])]
        return tuple(word for word in words if len(word) > 1)

    def _website(self, text: str) -> str:
        found = _WEBSITE.match(text.strip().casefold())
        if not found:
            return ""
        site = site_of(f"http://{found[1]}")
        return site + (found[2] or "").rstrip("/") if site in self._platforms else site


def _postcode(text: str) -> str:
    """Normalise a postcode: drop a ZIP code's +4, and the zeros that spreadsheets lose."""
    code = "".join(plain_words(text.strip().removesuffix(".0")))
    return intern((code[:5] if len(code) == 9 and code.isdigit() else code).lstrip("0"))


def _phones(text: str) -> tuple[str, ...]:
    parts = re.split(r" / |[,;|\n]", text.strip().removesuffix(".0"))
    found = (_NOT_DIGIT.sub("", run[0]) for run in map(_PHONES.search, parts) if run)
    # One repeated digit is a placeholder.
    return tuple(n for n in found if len(n) >= _PHONE_DIGITS and len(set(n[-_PHONE_DIGITS:])) > 1)
