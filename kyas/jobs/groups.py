"""The `groups` of a site config: what the pages under each path are."""

import re
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import BeforeValidator, Field

from kyas.jobs.schema import InvalidAtError, Section
from kyas.jobs.site_rules import RecordRules
from kyas.utils.path_patterns import pattern_from, segments_of

# In place of a content domain
AUTO = "auto"  # each page is detected by itself
NONE = "none"  # read for its links alone
SKIP = "skip"  # not fetched


class _Domain(Section):
    domain: str = AUTO
    confidence: float = Field(1.0, ge=0, le=1)  # 1 if a person chose it


class Group(RecordRules, _Domain):
    """What the pages under a path are. Stored digests depend on the order of its keys."""


def path_pattern(text: str) -> str:
    """Turn a path into a group's pattern, such as `/Blog/` into `/blog/*`."""
    path = text.strip().removesuffix("/*")
    if not text.strip().startswith("/") or re.search(r"[*?#]", path):
        raise ValueError(f"{text[:100]!r} is not a path such as /blog/*")
    path = quote(path, safe="/{}%!$&'()+,;=:@[]", errors="replace")
    pattern = pattern_from(segments_of(path))
    if pattern != pattern_from([part for part in path.lower().split("/") if part]):
        raise ValueError(
            f"a group holds every language, date and id, so {text[:100]!r} would be {pattern}; "
            "`exclude` can leave out single ones"
        )
    return pattern


def _by_pattern(declared: Any) -> Any:
    if not isinstance(declared, dict):
        return declared
    groups = {}
    for path, group in declared.items():
        try:
            pattern = path_pattern(path)
        except ValueError as error:
            raise InvalidAtError(str(error), path) from None
        if pattern in groups:
            raise InvalidAtError(f"{pattern} is given twice", path)
        groups[pattern] = {"domain": group} if group is None or isinstance(group, str) else group
    return groups


Groups = Annotated[dict[str, Group], BeforeValidator(_by_pattern)]
