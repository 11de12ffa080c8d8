"""The dashboard's words. Templates are in English; `locales/<code>/*.yaml` translate them."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

import yaml
from starlette.requests import Request

LANGUAGES = {"en": "English", "id": "Bahasa Indonesia"}
COOKIE = "kyas_language"


def language_of(request: Request) -> str:
    """The one that was chosen, or else the first that the browser asks for."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wishes = [request.query_params.get("lang"), request.cookies.get(COOKIE)]
    wishes += [wish.partition(";")[0].partition("-")[0].strip() for wish in accepted]
    return next((wish for wish in wishes if wish and wish in LANGUAGES), "en")


@cache
def catalogue(language: str) -> dict[str, str]:
    folder = files("kyas.web") / "locales" / language
    texts = (file.read_text("utf-8") for file in folder.iterdir()) if folder.is_dir() else ()
    return {k: v for text in texts for k, v in yaml.load(text, yaml.BaseLoader).items()}
