"""What a site config says about the records of its pages."""

from typing import Self

from pydantic import model_validator

from kyas.jobs.detection import PageRules
from kyas.jobs.schema import InvalidAtError, Section
from kyas.jobs.selectors import Selectors


class RecordRules(Section):
    """The keys that a site and each of its groups share."""

    shape: str | None = None
    pages: PageRules | None = None
    each: Selectors | None = None
    selectors: dict[str, Selectors] = {}

    @property
    def chooses_pages(self) -> bool:
        """Return whether the rules say which pages give records, and not only where values are."""
        return bool(self.shape or self.pages or self.each)

    @model_validator(mode="after")
    def _check_rules(self) -> Self:
        if self.each and not self.each.expressions:
            raise InvalidAtError("needs `css` or `xpath`", "each")
        if self.pages is None:
            return self
        usable = "`urls`, `css`, `xpath`, `schema_types` or `og_types`"
        for key in self.pages.keys_for_detection:
            raise InvalidAtError(f"a site config's `pages` takes only {usable}", "pages", key)
        if not self.pages.model_dump(exclude_defaults=True):
            raise InvalidAtError(f"needs {usable}", "pages")
        return self


NO_RULES = RecordRules()
