"""A record as the values that are compared, and the terms under which it is found."""

from __future__ import annotations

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
_ASIDE = re.compile(r"\([^()]*\)")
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

    def finders(self) -> Iterator[tuple[str, str]]:
        """The terms that find its duplicates, each with its holder. Holders are addresses, so
        that ten listings of one shop leave its name as rare as one does; an address is held by
        names."""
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
        """Its finders, and the words whose rarity is wanted."""
        place = self._place
        return {*self.finders(), *((WORD + word, place) for word in self.words)}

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
        plain = self.words(_ASIDE.sub(" ", text["name"])) if "(" in text["name"] else words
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
        """Initials are one word, and a plural or a possessive is its stem."""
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
        if not (found := _WEBSITE.match(text.strip().casefold())):
            return ""
        site = site_of(f"http://{found[1]}")
        return site + (found[2] or "").rstrip("/") if site in self._platforms else site


def _postcode(text: str) -> str:
    """Without the +4 of a ZIP code, and without the zeros that spreadsheets drop."""
    code = "".join(plain_words(text.strip().removesuffix(".0")))
    return intern((code[:5] if len(code) == 9 and code.isdigit() else code).lstrip("0"))


def _phones(text: str) -> tuple[str, ...]:
    parts = re.split(r" / |[,;|\n]", text.strip().removesuffix(".0"))
    found = (_NOT_DIGIT.sub("", run[0]) for part in parts if (run := _PHONES.search(part)))
    # A row of one digit fills a form, and rings nowhere.
    return tuple(
        number for number in found if len(number) >= _PHONE_DIGITS and len(set(number[-7:])) > 1
    )
