"""Renders pages. Everything is escaped; only `citations.article` may mark text as HTML."""

from __future__ import annotations

from datetime import UTC, datetime
from functools import cache, partial
from typing import Any
from urllib.parse import quote, urlencode

from babel import dates, numbers
from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse

from kyas.publishing.site.markup import WEB_URL
from kyas.web.languages import COOKIE, LANGUAGES, catalogue, language_of

_YEAR = 365 * 86400


def render(request: Request, name: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    language = language_of(request)
    template = environment(language).get_template(f"{name}.html.jinja")
    shared = {"request": request, "here": partial(_here, request), "job": None, "jobs": ()}
    page = template.render(shared | values)
    response = HTMLResponse(page.encode(errors="replace"), status)
    if "lang" in request.query_params:
        response.set_cookie(COOKIE, language, _YEAR, httponly=True, samesite="lax")
    return response


def see(*steps: object, **query: object) -> RedirectResponse:
    """After a form: the page to show next."""
    return RedirectResponse(link(*steps, **query), 303)


def link(*steps: object, **query: object) -> str:
    path = "/" + "/".join(quote(str(step), safe="") for step in steps)
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def _here(request: Request, **changes: object) -> str:
    """This page with other parameters; one that is None is left out."""
    query = request.query_params
    kept = {name: query.getlist(name) for name in query if name not in ("lang", "done", "last")}
    return "?" + link(**(kept | changes)).partition("?")[2]


@cache
def environment(language: str) -> Environment:
    words = catalogue(language)

    def translate(text: str, **values: object) -> str:
        """A plain string, so that it and its values are escaped like any other."""
        return words.get(text, text).format(**values) if values else words.get(text, text)

    made = Environment(
        loader=PackageLoader("kyas.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(_=translate, link=link, language=language, languages=LANGUAGES)
    made.filters.update(
        number=lambda n, pattern="#,##0.###": numbers.format_decimal(n, pattern, language),
        percent=lambda share, pattern="#,##0%": numbers.format_percent(share, pattern, language),
        moment=partial(_moment, language),
        iso=lambda seconds: datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds"),
    )
    made.tests["web_url"] = lambda url: isinstance(url, str) and bool(WEB_URL.fullmatch(url))
    return made


def _moment(language: str, seconds: float, pattern: str = "d MMM y, HH:mm") -> str:
    local = datetime.fromtimestamp(seconds, UTC).astimezone()
    return dates.format_datetime(local, pattern, locale=language)
