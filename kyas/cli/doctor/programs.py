"""Checks the programs that a crawl starts."""

import asyncio
import shutil
import subprocess
from collections.abc import Iterator
from functools import partial

from kyas.cli.doctor.findings import Check, Finding, failed, off, ok, warning
from kyas.config import Config
from kyas.middlewares.failures import NoBrowserError
from kyas.middlewares.rendering import chromium

_INSTALL_BROWSER = "install Chromium, name it in KYAS_BROWSER, or set KYAS_RENDER=never"
_INSTALL_TESSERACT = "install Tesseract, or name it in KYAS_TESSERACT"


def checks(config: Config, timeout: float) -> Iterator[Check]:
    yield Check("browser", partial(_browser, config, timeout), _INSTALL_BROWSER)
    yield Check("tesseract", partial(_tesseract, config, timeout), _INSTALL_TESSERACT)


def _browser(config: Config, timeout: float) -> Finding:
    if config.render == "never" and not config.browser:
        return off("KYAS_RENDER is never")
    program = chromium.find(config.browser)
    if program is None:
        verdict = failed if config.render == "always" else warning
        return verdict("none is on PATH, so no page is rendered", _INSTALL_BROWSER)
    return asyncio.run(_start_browser(program, timeout))


async def _start_browser(program: str, timeout: float) -> Finding:
    from playwright.async_api import async_playwright

    from kyas.middlewares.rendering import launching

    async with async_playwright() as driver:
        try:
            browser, sandboxed = await launching.launch(driver, program, timeout)
        except launching.NoSandboxError:
            return failed(f"{program} cannot set up its sandbox", launching.ALLOW_SANDBOX)
        except NoBrowserError as error:
            return failed(f"{program} does not start: {error}", _INSTALL_BROWSER)
        name = f"{program} {browser.version}"
        await browser.close()
    if not sandboxed:
        return warning(f"{name} {launching.UNSANDBOXED}", launching.ALLOW_SANDBOX)
    user = " as the user nobody" if launching.is_root() else ""
    return ok(f"{name} starts in its sandbox{user}")


def _tesseract(config: Config, timeout: float) -> Finding:
    program = shutil.which(config.tesseract)
    if program is None:
        verdict = failed if {"tesseract", "ocr_languages"} & config.model_fields_set else warning
        detail = f"{config.tesseract} is not found, so scanned PDFs are not read"
        return verdict(detail, _INSTALL_TESSERACT)
    command = [program, "--list-langs"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=timeout, check=True)
    installed = [name for name in result.stdout.splitlines()[1:] if name != "osd"]
    wanted = config.ocr_languages.split("+") if config.ocr_languages else []
    if not (wanted or installed):
        wanted = ["eng"]
    if missing := [name for name in wanted if name not in installed]:
        packages = " ".join(f"tesseract-ocr-{name}" for name in missing)
        return failed(f"{program} lacks {', '.join(missing)}", f"on Debian, install {packages}")
    return ok(f"{program} reads {', '.join(installed)}")
