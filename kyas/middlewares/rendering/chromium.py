"""Finds Chromium, and gives the flags that it is started with."""

import os
import re
import shutil
import subprocess
from pathlib import Path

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
    # These would ask Google's services, or change the requests that a page makes.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose,DialMediaRouteProvider,HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "PaintHolding,PreconnectToSearch,Translate",
)
_FRUGAL = (
    "--disable-gpu",
    "--js-flags=--max-old-space-size=512",
    "--disable-back-forward-cache",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-extensions",
    f"--disable-features={','.join(_FEATURES_OFF)}",
)
_UNATTENDED = (
    "--headless",
    "--remote-debugging-pipe",  # the browser ends when this closes, and so with the crawl
    "--no-startup-window",
    "--no-first-run",
    "--mute-audio",
    "--password-store=basic",
    "--use-mock-keychain",
    "--metrics-recording-only",
    "--disable-breakpad",
    "--disable-field-trial-config",
    "--disable-hang-monitor",
    "--disable-dev-shm-usage",  # a container's is too small
    # Every page runs at full speed, as if in front of someone with a mouse.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,"
    "primaryPointerType=4,availablePointerTypes=4",
    "--enable-unsafe-swiftshader",  # some pages show nothing without WebGL
)
FLAGS = (*_SEALED, *_FRUGAL, *_UNATTENDED)


def find(named: str | None) -> str | None:
    """Return the absolute path of the browser that is named, or else of the first one found."""
    names = _PROGRAMS if named is None else [os.path.expanduser(named)]  # noqa: PTH111 - keeps ./
    program = next(filter(None, map(shutil.which, names)), None)
    if named is not None and program is None:
        raise InputError(f"KYAS_BROWSER: {named} is no program that can be run")
    return str(Path(program).absolute()) if program else None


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
