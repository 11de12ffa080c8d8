"""Encodes a subject for search: category and province narrow it, and a content vector ranks it."""

import math
import re
from collections.abc import Collection, Iterable
from hashlib import blake2b
from itertools import chain
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from kyas.errors import InputError, suggestion
from kyas.items import Candidate
from kyas.jobs import Job
from kyas.jobs.matching import Matching
from kyas.matching.db.index import NeighbourQuery, Vector
from kyas.matching.names import LONG_NAME, NameReader
from kyas.matching.profiles import MAX_NAMES, MAX_WORDS, Profile
from kyas.matching.text import Speller
from kyas.store.tables.library import DIMENSIONS
from kyas.utils.words import plain_words

# The parts of the content vector, with the share of a score that each can give.
_NAME, _PLACE, _LISTS, _TEXT = 0.6, 0.05, 0.2, 0.15
_SLOTS = 0.1  # the job's own slots have this between them, on top
_SCALE = 100  # whole numbers add up exactly, so every database ranks alike
_STEM = 5
_MAX_STEMS = 6
_BANDS = 3
_VOWELS = re.compile("(?<=.)[aeiou]")


def items_of(candidate: Candidate, name: str) -> list[str]:
    """Return the value of a property as lines of text."""
    value = candidate.attributes.get(name)
    values = value if isinstance(value, list) else [value]
    return [str(item) for item in values if isinstance(item, str | int | float) and item != ""]


def first_fact(candidate: Candidate) -> str:
    """Return a candidate's first fact, which is its definition if it has one."""
    return candidate.facts[0].claim if candidate.facts else ""


class Encoder:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.rules = job.matching or Matching()
        _check_references(job, self.rules)
        self.speller = Speller(self.rules)
        self.names = NameReader(job, self.rules.names, self.speller)
        self._neighbours = {province.id: set(province.neighbours) for province in job.provinces}
        self._exclusive = {
            category.id: [self._spelt(k) for k in category.kinds if k in self.rules.exclusive_kinds]
            for category in job.categories
        }

    def profile(self, candidate: Candidate) -> Profile:
        name = candidate.entity_name or ""
        own = self.speller.content(name)
        words = self.speller.keywords(fact.claim for fact in candidate.facts)
        lists = {key: self.speller.keywords(items_of(candidate, key)) for key in self.rules.lists}
        slots = {
            slot: self.speller.keywords(item for key in keys for item in items_of(candidate, key))
            for slot, keys in self.rules.slots.items()
        }
        origin = self.names.place(candidate.origin or "")
        return Profile(
            shape=candidate.shape,
            names=[name] if plain_words(name) else [],
            aliases=[alias for alias in candidate.aliases if plain_words(alias)][:MAX_NAMES],
            category_id=candidate.category_id,
            sure_categories=self._sure_categories(candidate),
            province_id=candidate.province_id,
            named_provinces=self.names.provinces_in(first_fact(candidate)),
            origins=[origin] if origin else [],
            lists={key: items[:MAX_WORDS] for key, items in lists.items() if items},
            slots={slot: said[:MAX_WORDS] for slot, said in slots.items() if said},
            words=[word for word in words if word not in own][:MAX_WORDS],
        )

    def _sure_categories(self, candidate: Candidate) -> list[int]:
        """Return its category, if its name or definition has an exclusive kind of that."""
        category_id = candidate.category_id
        if category_id is None:
            return []
        said = self._spelt(f"{candidate.entity_name or ''} {first_fact(candidate)}")
        return [category_id] if any(k in said for k in self._exclusive.get(category_id, ())) else []

    def _spelt(self, text: str) -> str:
        return f" {' '.join(self.speller.words(text))} "

    def kindred_categories(self, category_id: int) -> set[int]:
        return _kin(category_id, self.rules.kindred_categories)

    def kindred_provinces(self, province_id: int) -> set[int]:
        return _kin(province_id, self.rules.kindred_provinces)

    def nearby(self, province_id: int) -> set[int]:
        return self.kindred_provinces(province_id) | self._neighbours.get(province_id, set())

    def encode(self, profile: Profile) -> Vector:
        names = [self.names.read(name) for name in (*profile.names, *profile.aliases)]
        items = [f"{key}:{word}" for key, words in profile.lists.items() for word in words]
        grams = (f"^{n.key}$"[i : i + 3] for n in names for i in range(len(n.key)))
        parts = [
            (set(grams), _NAME),
            ({f"@{origin}" for origin in profile.origins}, _PLACE),
            (set(items), _LISTS),
            ({f" {word}" for word in profile.words}, _TEXT),
        ]
        for slot in self.rules.slots:
            features = {f"{slot}={word}" for word in profile.slots.get(slot, ())}
            parts.append((features, _SLOTS / len(self.rules.slots)))
        hashed = (_hashed(features, weight) for features, weight in parts if features)
        content = sum(hashed, np.zeros(DIMENSIONS))
        stems = list(dict.fromkeys(word[:_STEM] for name in names for word in name.words))
        terms = [
            *(f"={name.key}" for name in names),
            *(f"<{form}" for name in names for form in name.shorter),
            *(f"~{_VOWELS.sub('', n.key)}" for n in names if len(n.key) >= LONG_NAME),
            *(f" {stem}" for stem in stems[:_MAX_STEMS]),
            *_bands(items),
        ]
        return Vector(
            category_id=profile.category_id,
            province_id=profile.province_id,
            content=np.clip(np.rint(content * _SCALE), -127, 127).astype(np.int8),
            terms=self._terms(profile, terms),
        )

    def query(self, profile: Profile, vector: Vector) -> NeighbourQuery:
        """Return a search for its own terms, and for longer and shorter forms of its names."""
        names = [self.names.read(name) for name in (*profile.names, *profile.aliases)]
        related = [f"<{n.key}" for n in names] + [f"={s}" for n in names for s in n.shorter]
        category, province = profile.category_id, profile.province_id
        return NeighbourQuery(
            content=vector.content,
            terms=vector.terms + self._terms(profile, related),
            names=self._terms(profile, (f"={name.key}" for name in names)),
            categories=None if category is None else sorted(self.kindred_categories(category)),
            provinces=None if province is None else sorted(self.nearby(province)),
        )

    def _terms(self, profile: Profile, texts: Iterable[str]) -> list[int]:
        space = f"{self.job.name}\n{profile.shape}\n"
        digests = {blake2b((space + text).encode(), digest_size=8).digest() for text in texts}
        return sorted(int.from_bytes(digest, signed=True) for digest in digests)


def _check_references(job: Job, rules: Matching) -> None:
    properties = [name for shape in job.shapes.values() for name in shape.properties]
    references: dict[str, tuple[Iterable[object], Collection[object]]] = {
        "lists": (rules.lists, properties),
        "sequences": (rules.sequences, properties),
        "slots": (chain(*rules.slots.values()), properties),
        "kindred_categories": (chain(*rules.kindred_categories), {c.id for c in job.categories}),
        "exclusive_kinds": (rules.exclusive_kinds, {k for c in job.categories for k in c.kinds}),
        "kindred_provinces": (chain(*rules.kindred_provinces), {p.id for p in job.provinces}),
    }
    for key, (used, known) in references.items():
        for name in used:
            if name not in known:
                hint = suggestion(str(name), properties)
                raise InputError(f"job {job.name}: matching.{key}: the job has no {name!r}{hint}")


def _kin(member: int, groups: list[list[int]]) -> set[int]:
    return {member}.union(*(group for group in groups if member in group))


def _hashed(features: set[str], weight: float) -> NDArray[np.float64]:
    """Hash features with signs, scaled so that equal sets score `weight`."""
    hashes = np.fromiter(map(crc32, map(str.encode, features)), np.int64, len(features))
    signs = (hashes >> 16 & 1) * 2.0 - 1
    slot = np.asarray(np.bincount(hashes % DIMENSIONS, signs, DIMENSIONS), dtype=np.float64)
    slot *= math.sqrt(weight / max(float(slot @ slot), 1))
    return slot


def _bands(items: list[str]) -> list[str]:
    """Return MinHash bands, so that lists that are mostly the same share a term."""
    if len(items) < _BANDS:
        return []
    digests = b"".join(blake2b(item.encode(), digest_size=12 * _BANDS).digest() for item in items)
    least = np.frombuffer(digests, "<u4").reshape(len(items), -1).min(axis=0)
    return [band.tobytes().hex() for band in least.astype("<u4").reshape(_BANDS, -1)]
