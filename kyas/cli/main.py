"""`kyas`: Scrapy's command line with this project loaded, in any folder."""

from __future__ import annotations

import os
import sys
from contextlib import redirect_stdout, suppress
from io import StringIO

from scrapy.cmdline import execute
from scrapy.settings import Settings
from scrapy.utils.project import ENVVAR

OWN_SETTINGS = "kyas.settings"


def main() -> None:
    """A module named by SCRAPY_SETTINGS_MODULE is laid over the project's own settings."""
    settings = Settings()
    settings.setmodule(OWN_SETTINGS)
    sys.path.append(os.curdir)  # where a user's own settings and components are
    module = os.environ.setdefault(ENVVAR, OWN_SETTINGS)
    try:
        settings.setmodule(module)
    except ModuleNotFoundError as error:
        sys.exit(f"{ENVVAR}: {error}")
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(_overview(settings), end="")
        return
    try:
        execute(settings=settings)
    except KeyboardInterrupt:  # before a command has taken charge of it
        sys.exit(130)


def _overview(settings: Settings) -> str:
    """Scrapy's list of commands, under the name that works in any folder."""
    with redirect_stdout(StringIO()) as printed, suppress(SystemExit):
        execute(["kyas"], settings)
    return printed.getvalue().replace("scrapy <command>", "kyas <command>")


if __name__ == "__main__":
    main()
