"""Where a job's human-made entries can be read."""

from typing import Literal, Self

from pydantic import Field, model_validator

from kyas.jobs.crawl import WebUrl
from kyas.jobs.schema import InvalidAtError, Section
from kyas.jobs.selectors import Selectors


class Mirror(Section):
    url: WebUrl
    listing: str  # below `url`, with `{page}` for the number
    newest: Literal["first", "last"] = "first"  # the page on which new entries turn up
    pages: Selectors  # the numbers in a listing's pager
    cards: Selectors  # each entry of a listing; its first link leads to the entry's page
    columns: dict[str, Selectors]  # on an entry's page, as `kyas import` names them
    own: Selectors = Field(default_factory=Selectors)  # found only in what KYAS published

    @model_validator(mode="after")
    def _check(self) -> Self:
        if "{page}" not in self.listing or "://" in self.listing:
            raise InvalidAtError("should be a path with {page} in it", "listing")
        for name in ("pages", "cards"):
            if not getattr(self, name).expressions:
                raise InvalidAtError("needs `css` or `xpath`", name)
        for name in {"id", "title"} - self.columns.keys():
            raise InvalidAtError(f"needs `{name}`", "columns")
        return self
