"""The categories and places by which a job files its subjects."""

from collections.abc import Iterable

from kyas.jobs.schema import Section, Words


class Term(Section):
    id: int
    name: str
    aliases: Words = []


class Category(Term):
    sensitive: bool = False
    narrative: bool = False  # its texts are stories, to be told in their own order
    kinds: Words = []
    referents: Words = []
    cues: Words = []


class Province(Term):
    neighbours: list[int] = []
    peoples: Words = []
    places: Words = []


def find_id(terms: Iterable[Term], text: str) -> int | None:
    """Return the id of the term that has `text` as its id, name or alias."""
    wanted = alphanumeric_key(text)
    for term in terms:
        if wanted in map(alphanumeric_key, (str(term.id), term.name, *term.aliases)):
            return term.id
    return None


def alphanumeric_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
