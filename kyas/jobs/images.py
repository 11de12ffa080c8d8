"""Which pictures a job's entries may show."""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from kyas.jobs.schema import OneOrMore, Section

_DEED = re.compile(
    r"https?://(?:www\.)?creativecommons\.org/(?:licenses|publicdomain)/([a-z-]+)(?:/(\d\.\d))?"
    r"(?:[/?#].*)?"
)
_NOTICE = re.compile(r"(cc0|public domain|cc[ -]by(?:[ -](?:nc|nd|sa))*)(?: (\d\.\d))?")
_PUBLIC = {"zero": "CC0", "cc0": "CC0", "mark": "Public domain", "public domain": "Public domain"}
_FAMILIES = {"BY", "BY-SA", "BY-ND", "BY-NC", "BY-NC-SA", "BY-NC-ND"}


class License(NamedTuple):
    family: str  # such as CC BY-SA
    version: str | None

    def __str__(self) -> str:
        return " ".join(filter(None, self))

    @property
    def url(self) -> str | None:
        if self.family == "CC0":
            return "https://creativecommons.org/publicdomain/zero/1.0/"
        if self.family.startswith("CC ") and self.version:
            return f"https://creativecommons.org/licenses/{self.family[3:].lower()}/{self.version}/"
        return None


def read_license(hint: str) -> License | None:
    """Parse a licence's name or the URL of its deed."""
    text = " ".join(hint.lower().split())
    found = _DEED.fullmatch(text) or _NOTICE.fullmatch(text)
    if found is None:
        return None
    if found[1] in _PUBLIC:
        return License(_PUBLIC[found[1]], found[2])
    terms = found[1].replace(" ", "-").removeprefix("cc-").upper()
    return License(f"CC {terms}", found[2]) if terms in _FAMILIES else None


def _license_name(name: str) -> str:
    found = read_license(name)
    if found is None:
        raise ValueError("should be CC0, Public domain, or a licence such as CC BY-SA or CC BY 4.0")
    return str(found)


class Images(Section):
    licenses: Annotated[list[Annotated[str, AfterValidator(_license_name)]], OneOrMore] = []
    credit: str = "Image:"  # what a credit begins with
    max_mb: float = Field(10, gt=0)

    def allows(self, found: License) -> bool:
        """Return whether a licence is listed. A name without a version matches every version."""
        return found.family in self.licenses or str(found) in self.licenses
