"""Selectors and regular expressions, refused at load when they cannot run."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Annotated

import regex
from cssselect import SelectorError
from lxml import etree
from parsel import css2xpath
from pydantic import AfterValidator

from kyas.jobs.schema import OneOrMore, Section

_NAMESPACES = {"re": "http://exslt.org/regular-expressions"}


@cache
def compile_xpath(expression: str) -> etree.XPath:
    return etree.XPath(expression, namespaces=_NAMESPACES, smart_strings=False)


@cache
def compile_regex(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern, regex.MULTILINE)


def _css(selector: str) -> str:
    try:
        compile_xpath(css2xpath(selector))
    except (SelectorError, etree.XPathError) as error:
        raise ValueError(f"not a CSS selector: {error}") from None
    return selector


def _xpath(expression: str) -> str:
    try:
        compile_xpath(expression)(etree.Element("html"))  # unknown functions show only when run
    except etree.XPathError as error:
        raise ValueError(f"not an XPath 1.0 expression: {error}") from None
    return expression


def _regex(pattern: str) -> str:
    try:
        compile_regex(pattern)
    except regex.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


CssSelectors = Annotated[list[Annotated[str, AfterValidator(_css)]], OneOrMore]
XPaths = Annotated[list[Annotated[str, AfterValidator(_xpath)]], OneOrMore]
Regexes = Annotated[list[Annotated[str, AfterValidator(_regex)]], OneOrMore]


class Selectors(Section):
    """Where in the markup to look, in the dialect of Scrapy's selectors."""

    css: CssSelectors = []
    xpath: XPaths = []

    @cached_property
    def expressions(self) -> list[str]:
        """All of them as XPath, in the order in which they are tried."""
        return [*map(css2xpath, self.css), *self.xpath]
