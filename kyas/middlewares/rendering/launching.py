"""Starts Chromium with as few rights as the machine allows, for it runs strangers' scripts."""

import os
import re
import shutil
import tempfile
from typing import Any

from playwright.async_api import Browser, Error, Playwright

from kyas.middlewares.failures import NoBrowserError
from kyas.middlewares.rendering.chromium import FLAGS

NOBODY = 65534
NO_SANDBOX = "this system does not let it set up its sandbox"
UNSANDBOXED = "runs as the user nobody but without its sandbox, which this system does not allow"
ALLOW_SANDBOX = "allow unprivileged user namespaces, or set KYAS_RENDER=never"

# Runs the browser in a new folder, which is its home, and removes that however the browser ends.
_IN_OWN_FOLDER = """
trap : HUP INT TERM
folder=$(mktemp -d "${TMPDIR:-/tmp}/kyas-XXXXXX") && cd "$folder" || exit
HOME=$folder TMPDIR=$folder "$@" --user-data-dir="$folder/profile"
rm -rf "$folder"
"""
_INHERITED = re.compile(
    r"PATH|LD_LIBRARY_PATH|LANG|LANGUAGE|LC_\w+|TZ|FONTCONFIG_(FILE|PATH)|CHROME_DEVEL_SANDBOX"
)
_SANDBOX_FAILED = re.compile(
    r"sandboxing failed|usable sandbox|move to new namespace|SUID sandbox helper"
)
# A line of standard error in Playwright's log. Those of Chromium's own log start with a bracket.
_COMPLAINT = re.compile(r"\[err\] ([^\[\s].*)")


class NoSandboxError(NoBrowserError):
    """Chromium cannot set up its sandbox here."""


async def launch(driver: Playwright, program: str, timeout: float) -> tuple[Browser, bool]:
    """Start the browser, and return it and whether it has its sandbox.

    Only root's browser may go without, since it runs as nobody. Anyone else's would have the
    crawler's own rights, to its store and its keys.
    """
    try:
        return await _launch(driver, program, timeout, sandbox=True), True
    except NoSandboxError:
        if not is_root():
            raise
    return await _launch(driver, program, timeout, sandbox=False), False


def launch_options(program: str, *, sandbox: bool = True) -> dict[str, Any]:
    """Return Playwright's options. They hold the whole command, as it is not Chromium's own."""
    command = ["/bin/sh", "-c", _IN_OWN_FOLDER, "sh", program, *FLAGS]
    if not sandbox:
        command.append("--no-sandbox")
    environment = {name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)}
    if is_root():
        command = [*_as_nobody(sandbox=sandbox), *command]
    else:  # root's own may be closed to the user nobody
        environment["TMPDIR"] = tempfile.gettempdir()
    return {
        "executable_path": command[0],
        "args": command[1:],
        "ignore_default_args": True,
        "env": environment,
        "handle_sigint": False,  # an interrupted crawl finishes its pages, then closes the browser
    }


def is_root() -> bool:
    return os.geteuid() == 0


def first_line(error: Exception) -> str:
    """Return a Playwright error without the name of the call and the log that follows it."""
    return re.sub(r"^\w+\.\w+: ", "", str(error).partition("\n")[0])[:200]


async def _launch(driver: Playwright, program: str, timeout: float, *, sandbox: bool) -> Browser:
    options = launch_options(program, sandbox=sandbox)
    try:
        return await driver.chromium.launch(**options, timeout=1000 * timeout)
    except Error as error:
        if _SANDBOX_FAILED.search(str(error)):
            raise NoSandboxError(NO_SANDBOX) from error
        raise NoBrowserError(_cause(error)) from error


def _as_nobody(*, sandbox: bool) -> list[str]:
    setpriv = shutil.which("setpriv")
    if setpriv is None:
        raise NoBrowserError("root needs setpriv, of util-linux, to run it as the user nobody")
    command = [setpriv, f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
    command.append("--inh-caps=-all")
    if not sandbox:  # which may need a setuid helper
        command.append("--no-new-privs")
    return command


def _cause(error: Error) -> str:
    complaints: list[str] = _COMPLAINT.findall(str(error))
    if not complaints:
        return first_line(error)
    cause = complaints[-1][:200]
    if is_root() and "Permission denied" in cause:
        return f"it runs as the user nobody, who must be able to read it; {cause}"
    return cause
