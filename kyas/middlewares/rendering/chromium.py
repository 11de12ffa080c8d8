"""Finds Chromium, and gives the options that it is started with."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from kyas.errors import InputError

_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome-stable",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# The browser has no network: every connection must go through a proxy that cannot be found. What
# a page asks for is answered by Scrapy, so whatever escapes that fails, and breaks no rule.
_SEALED = (
    "--proxy-server=http://sealed.invalid",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_FEATURES_OFF = (
    # Every context has a window, whose unseen toolbar would nearly double the cost of a page.
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
    # Playwright turns these off too, but only the last such list counts.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose,DialMediaRouteProvider,HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "PaintHolding,PreconnectToSearch,Translate",
)
_FRUGAL = (
    "--disable-gpu",
    "--js-flags=--max-old-space-size=512",
    f"--disable-features={','.join(_FEATURES_OFF)}",
)


def find(named: str | None) -> str | None:
    if named is None:
        return next(filter(None, map(shutil.which, _PROGRAMS)), None)
    program = shutil.which(Path(named).expanduser())
    if program is None:
        raise InputError(f"KYAS_BROWSER: {named} is no program that can be run")
    return program


def launch_options(program: str) -> dict[str, Any]:
    return {
        "executable_path": program,
        "args": [*_SEALED, *_FRUGAL],
        "chromium_sandbox": not (hasattr(os, "geteuid") and os.geteuid() == 0),
        "handle_sigint": False,  # an interrupted crawl finishes its pages, then closes the browser
    }


def desktop_agent(program: str) -> str | None:
    """Return this Chromium's User-Agent on a Linux desktop, or None if its version is unknown."""
    try:
        told = subprocess.run([program, "--version"], capture_output=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    version = re.search(rb"(\d+)\.\d+\.\d+", told.stdout)
    if version is None:
        return None
    return (
        "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
        f"Chrome/{version[1].decode()}.0.0.0 Safari/537.36"
    )
