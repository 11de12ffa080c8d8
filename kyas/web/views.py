"""Renders the English templates, which `locales/<code>/*.yaml` translate.

Everything is escaped; only `citations.article` may mark text as HTML.
"""

from datetime import UTC, datetime
from functools import cache, partial
from importlib.resources import files
from typing import Any
from urllib.parse import quote, urlencode

import yaml
from babel import dates, numbers
from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse

from kyas.publishing.entries.markup import WEB_URL

LANGUAGES = {"en": "English", "id": "Bahasa Indonesia"}
COOKIE = "kyas_language"
_YEAR = 365 * 86400


def language_of(request: Request) -> str:
    """Return the language that the reader chose, or else the browser's first known one."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    codes = [request.query_params.get("lang"), request.cookies.get(COOKIE)]
    codes += [code.partition(";")[0].partition("-")[0].strip() for code in accepted]
    return next((code for code in codes if code and code in LANGUAGES), "en")


@cache
def catalogue(language: str) -> dict[str, str]:
    folder = files("kyas.web") / "locales" / language
    texts = (file.read_text("utf-8") for file in folder.iterdir()) if folder.is_dir() else ()
    return {k: v for text in texts for k, v in yaml.load(text, yaml.BaseLoader).items()}


def render(request: Request, name: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    language = language_of(request)
    template = environment(language).get_template(f"{name}.html.jinja")
    shared = {"request": request, "here": partial(_here, request), "job": None, "jobs": ()}
    page = template.render(shared | values)
    response = HTMLResponse(page.encode(errors="replace"), status)
    if "lang" in request.query_params:
        response.set_cookie(COOKIE, language, _YEAR, httponly=True, samesite="lax")
    return response


def redirect(*segments: object, **query: object) -> RedirectResponse:
    return RedirectResponse(link(*segments, **query), 303)


def link(*segments: object, **query: object) -> str:
    path = "/" + "/".join(quote(str(segment), safe="") for segment in segments)
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def _here(request: Request, **changes: object) -> str:
    """Return this page's query string with changes. A parameter set to None is dropped."""
    query = request.query_params
    kept = {name: query.getlist(name) for name in query if name not in ("lang", "done", "last")}
    return "?" + link(**(kept | changes)).partition("?")[2]


@cache
def environment(language: str) -> Environment:
    words = catalogue(language)

    def translate(text: str, **values: object) -> str:
        """Return a plain string, so that it is escaped like any other."""
        return words.get(text, text).format(**values) if values else words.get(text, text)

    env = Environment(
        loader=PackageLoader("kyas.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.globals.update(_=translate, link=link, language=language, languages=LANGUAGES)
    env.filters.update(
        number=lambda n, pattern="#,##0.###": numbers.format_decimal(n, pattern, language),
        percent=lambda share, pattern="#,##0%": numbers.format_percent(share, pattern, language),
        moment=partial(_moment, language),
        iso=lambda seconds: datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds"),
    )
    env.tests["web_url"] = lambda url: isinstance(url, str) and bool(WEB_URL.fullmatch(url))
    env.globals["parts"] = env.get_template("parts.html.jinja").module
    return env


def _moment(language: str, seconds: float, pattern: str = "d MMM y, HH:mm") -> str:
    local = datetime.fromtimestamp(seconds, UTC).astimezone()
    return dates.format_datetime(local, pattern, locale=language)
