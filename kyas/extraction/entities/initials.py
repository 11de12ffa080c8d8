"""Matches an initial and a surname to a full name: the only merge that needs no person."""

from kyas.extraction.entities.names import PERSON, normalise

_GENERATIONS = {"jr", "sr", "ii", "iii", "iv"}


def block_of(kind: str, name: str) -> str | None:
    """Return a person's first letter and surname, which all rivals for an initial share."""
    if kind != PERSON or name.endswith(")"):  # a handle, with its site
        return None
    words = normalise(name).split()
    if len(words) > 2 and words[-1] in _GENERATIONS:
        words.pop()
    return f"{words[0][0]} {words[-1]}" if len(words) > 1 and len(words[-1]) > 1 else None


def is_initial(name: str) -> bool:
    return normalise(name)[1:2] == " "


def stands_for(initial: str, full: str) -> bool:
    """Return whether, of two names in one block, the short one fits the full one.

    Middle names must fit too: J. R. Smith is not John Paul Smith.
    """
    first = full.split()[0]
    if len(first) <= 3 and first.isupper() and not full.isupper():  # JR Smith
        return False
    short = normalise(initial).split()[1:]
    long = normalise(full).split()[1:]
    words = iter(long[:-1])
    return short[-1] == long[-1] and all(
        any(part in (word, word[0]) for word in words) for part in short[:-1]
    )
