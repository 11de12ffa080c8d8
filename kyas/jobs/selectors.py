"""Selectors and regular expressions, refused at load when they cannot run."""

import re
from functools import cache, cached_property
from typing import Annotated, Any

from cssselect import SelectorError
from lxml import etree
from parsel import css2xpath
from pydantic import AfterValidator

from kyas.errors import suggestion
from kyas.jobs.regexes import compile_regex, find_all
from kyas.jobs.schema import OneOrMore, Section

_EXSLT = "http://exslt.org/regular-expressions"
_LITERAL = re.compile(r"""'[^']*'|"[^"]*\"""")
_CALL = re.compile(r"(?<![\w-])([^\W\d][\w-]*(?::[\w-]+)?)\s*\(")
_CALLABLE = (
    "and", "or", "div", "mod", "node", "text", "comment", "processing-instruction", "last",
    "position", "count", "id", "local-name", "namespace-uri", "name", "string", "concat",
    "starts-with", "contains", "substring-before", "substring-after", "substring", "string-length",
    "normalize-space", "translate", "boolean", "not", "true", "false", "lang", "number", "sum",
    "floor", "ceiling", "round", "re:test",
)  # fmt: skip


@cache
def compile_xpath(expression: str) -> etree.XPath:
    return etree.XPath(
        expression,
        namespaces={"re": _EXSLT},
        extensions={(_EXSLT, "test"): _regex_test},
        regexp=False,
        smart_strings=False,
    )


def _regex_test(context: object, subject: Any, pattern: str, flags: str = "") -> bool:
    """Implement `re:test` with a time limit, which lxml's own lacks."""
    first = next(iter(subject), "") if isinstance(subject, list) else subject
    text = "".join(first.itertext()) if hasattr(first, "itertext") else str(first)
    return bool(find_all(f"(?i){pattern}" if "i" in flags else pattern, text))


def _css(selector: str) -> str:
    try:
        compile_xpath(css2xpath(selector))
    except (SelectorError, etree.XPathError) as error:
        raise ValueError(f"not a CSS selector: {error}") from None
    return selector


def _xpath(expression: str) -> str:
    try:
        compile_xpath(expression)(etree.Element("html"))
    except (etree.XPathError, TypeError) as error:
        raise ValueError(f"not an XPath 1.0 expression: {error}") from None
    # lxml finds an unknown function in a predicate only when a node reaches it.
    for name in _CALL.findall(_LITERAL.sub("''", expression)):
        if name not in _CALLABLE:
            hint = suggestion(name, _CALLABLE)
            raise ValueError(f"not an XPath 1.0 expression: unknown function {name!r}{hint}")
    return expression


def _regex(pattern: str) -> str:
    if not pattern:
        raise ValueError("an empty regular expression matches everywhere")
    compile_regex(pattern)
    return pattern


Regexes = Annotated[list[Annotated[str, AfterValidator(_regex)]], OneOrMore]
CssSelectors = Annotated[list[Annotated[str, AfterValidator(_css)]], OneOrMore]
XPaths = Annotated[list[Annotated[str, AfterValidator(_xpath)]], OneOrMore]


class Selectors(Section):
    """Where in the markup to look, in the dialect of Scrapy's selectors."""

    css: CssSelectors = []
    xpath: XPaths = []

    @cached_property
    def expressions(self) -> list[str]:
        """Return all selectors as XPath, in the order in which they are tried."""
        return [*map(css2xpath, self.css), *self.xpath]
