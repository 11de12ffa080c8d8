"""Where a job's crawl may go, and how far."""

import re
from importlib.resources.abc import Traversable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from kyas.errors import InputError
from kyas.jobs.regexes import matches_url
from kyas.jobs.schema import OneOrMore, Section, UrlPatterns
from kyas.jobs.text import read_text
from kyas.utils.package_data import locate
from kyas.utils.urls import normalise

_BARE_ADDRESS = re.compile(r"([\w-]+\.)+\w+(:\d+)?(/\S*)?")


def web_url(text: str) -> str:
    """Normalise a URL that a user typed, or raise ValueError."""
    text = text.strip()
    url = normalise(text) if len(text.split()) == 1 else None
    if url is None:
        hint = f"; did you mean 'https://{text}'?" if _BARE_ADDRESS.fullmatch(text) else ""
        raise ValueError(f"{text[:100]!r} is not an http(s) URL{hint}")
    return url


def url_argument(text: str, place: str = "") -> str:
    """Like `web_url`, but raise InputError. `place` names the flag or setting."""
    try:
        return web_url(text)
    except ValueError as error:
        raise InputError(f"{place}: {error}" if place else str(error)) from None


WebUrl = Annotated[str, AfterValidator(web_url)]
WebUrls = Annotated[list[WebUrl], OneOrMore]


class UrlRules(Section):
    """Regular expressions, searched for in the whole URL."""

    include: UrlPatterns = []
    exclude: UrlPatterns = []

    def allows(self, url: str) -> bool:
        if self.excludes(url):
            return False
        return not self.include or matches_url(self.include, url)

    def excludes(self, url: str) -> bool:
        return matches_url(self.exclude, url)


class Crawl(UrlRules):
    max_depth: int | None = Field(None, ge=0)
    max_pages: int | None = Field(None, ge=1)
    max_pages_per_host: int | None = Field(None, ge=1)
    tunnel: int = Field(3, ge=0)
    recrawl: Literal["never", "conditional", "sampled"] | None = None
    max_age_days: float = Field(30, gt=0)
    snapshots: bool = False
    pdfs: bool = False  # in a focused crawl; for a site, its own config says so


def read_seeds(given: str) -> list[str]:
    """Return the URL that is given, or the URLs in the file that is named."""
    path = locate(given)
    if "://" in given or not path.exists():
        try:
            return [web_url(given)]
        except ValueError as error:
            raise InputError(f"seeds: no such file, and {error}") from None
    return read_seed_file(path)


def read_seed_file(path: Traversable) -> list[str]:
    """Read one URL per line. `#` starts a comment."""
    seeds = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        # A spreadsheet saves its one column with quotes and trailing separators.
        text = re.sub(r"(^|\s)#.*", "", line).strip().rstrip(",;").strip("\"'")
        if text:
            seeds.append(url_argument(text, f"{path}:{number}"))
    if not seeds:
        raise InputError(f"{path}: no URL in this file")
    return list(dict.fromkeys(seeds))
