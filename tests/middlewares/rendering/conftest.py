from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


@pytest.fixture
def wrapper(chromium):
    """Writes a program that runs a command and then Chromium, where every user may read it."""
    with TemporaryDirectory(dir="/tmp") as folder:

        def write(before="", flags=""):
            program = Path(folder, "browser")
            program.write_text(f'#!/bin/sh\n{before}\nexec "{chromium}" {flags} "$@"\n')
            program.chmod(0o755)
            program.parent.chmod(0o755)
            return str(program)

        yield write


@pytest.fixture
def sandboxless(wrapper):
    """A Chromium that finds no way to set up its sandbox, as in most containers."""
    return wrapper(flags="--disable-namespace-sandbox --disable-setuid-sandbox")
