"""Seeds that the user lists: a file of URLs, and known domains."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from kyas.errors import InputError
from kyas.jobs.crawl import read_seed_file, web_url
from kyas.jobs.schema import DataFile, InvalidAtError, OneOrMore
from kyas.providers.base import Json
from kyas.seeds.base import Batch, Seed, Source
from kyas.seeds.client import SourceClient

BATCH_SIZE = 100


class File(Source):
    """Reads seed URLs from a file, a batch at a time."""

    named_by_user = True

    path: DataFile

    @cached_property
    def urls(self) -> list[str]:
        return read_seed_file(self.path)

    @cached_property
    def content(self) -> str:
        return "\n".join(self.urls)

    @model_validator(mode="after")
    def _check_file(self) -> Self:
        try:
            assert self.urls
        except InputError as error:
            raise InvalidAtError(str(error), "path") from None
        return self

    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        return _page_of(self.urls, cursor)


def _home_page(domain: str) -> str:
    try:
        return web_url(domain if "://" in domain else f"https://{domain.strip()}")
    except ValueError:
        raise ValueError(f"{domain[:100]!r} is not a domain") from None


class Domains(Source):
    named_by_user = True

    domains: Annotated[list[Annotated[str, AfterValidator(_home_page)]], OneOrMore] = Field(
        min_length=1
    )

    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        return _page_of(self.domains, cursor)


def _page_of(urls: list[str], cursor: Json) -> Batch:
    start = cursor.get("start", 0)
    following = {"start": start + BATCH_SIZE} if start + BATCH_SIZE < len(urls) else None
    return Batch([Seed(url) for url in urls[start : start + BATCH_SIZE]], following)
