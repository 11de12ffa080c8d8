"""`kyas`: Scrapy's command line with this project loaded, in any folder."""

import os
import sys
from contextlib import redirect_stdout, suppress
from io import StringIO

from scrapy.cmdline import execute
from scrapy.settings import Settings
from scrapy.utils.project import ENVVAR

OWN_SETTINGS = "kyas.settings"


def main() -> None:
    """Run a command. SCRAPY_SETTINGS_MODULE may name a module that overrides our settings."""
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
    except KeyboardInterrupt:  # before a command handles it
        sys.exit(130)


def _overview(settings: Settings) -> str:
    """Return Scrapy's list of commands, with `kyas` as the program's name."""
    with redirect_stdout(StringIO()) as printed, suppress(SystemExit):
        execute(["kyas"], settings)
    return printed.getvalue().replace("scrapy <command>", "kyas <command>")


if __name__ == "__main__":
    main()
