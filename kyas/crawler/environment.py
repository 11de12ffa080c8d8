"""Brings the environment's `KYAS_*` variables into Scrapy's settings."""

import os
from difflib import get_close_matches

from scrapy.settings import BaseSettings

from kyas.config import PREFIX, PUBLISHER_KEY, SEARCH_KEY, Config
from kyas.errors import InputError
from kyas.providers.settings import KEY_VARIABLE

PRIORITY = 35  # over a settings module and a spider, under -s
_NUMBERS = {
    "CLOSESPIDER_ITEMCOUNT": int,
    "CLOSESPIDER_PAGECOUNT": int,
    "CLOSESPIDER_TIMEOUT": float,
    "CONCURRENT_REQUESTS": int,
    "CONCURRENT_REQUESTS_PER_DOMAIN": int,
    "DOWNLOAD_DELAY": float,
    "DOWNLOAD_MAXSIZE": int,
    "DOWNLOAD_TIMEOUT": float,
    "RETRY_TIMES": int,
}


def read_config(settings: BaseSettings) -> Config:
    """Add the environment's variables to the settings, and return them checked."""
    names = Config.names()
    # Users may keep variables of their own under our prefix, so only a near miss is refused.
    for name in os.environ.keys() - {*names, KEY_VARIABLE, PUBLISHER_KEY, SEARCH_KEY}:
        close = get_close_matches(name, names, 1, 0.93) if name.startswith(PREFIX) else []
        if close:
            raise InputError(f"{name} (environment): no such setting; did you mean {close[0]!r}?")
    settings.setdict({name: os.environ[name] for name in names if os.environ.get(name)}, PRIORITY)
    return Config.read(settings)


def check_numbers(settings: BaseSettings) -> None:
    """Refuse a value that Scrapy would only stumble over later, with a traceback."""
    for name, kind in _NUMBERS.items():
        try:
            valid = kind(settings.get(name, 0)) >= 0
        except (TypeError, ValueError):
            valid = False
        if not valid:
            wanted = "a whole number" if kind is int else "a number"
            raise InputError(f"{name}: should be {wanted}, 0 or more, not {settings[name]!r}")
