"""Pages that only a browser can read."""

import json
import os
from contextlib import suppress
from pathlib import Path

from tests.support.web import Reply, prose

TRY = ("try", "--job", "site-search", "--jsonl")
SHOW = "const show = html => { document.getElementById('root').innerHTML = html };"


def shell(script="", *, src=None, body=""):
    tag = f'<script src="{src}"></script>' if src else f"<script>{SHOW}{script}</script>"
    return (
        '<!doctype html><html lang="en"><head><title>App</title>'
        '<meta property="og:type" content="article"></head>'
        f'<body><div id="root"></div>{body}{tag}</body></html>'
    )


def content(title, more=""):
    return (
        f"<article><h1>{title}</h1><p>{prose(title)}</p><p>{prose(title * 2)}</p></article>{more}"
    )


def showing(title, more=""):
    """A statement that fills the shell."""
    return f"show({json.dumps(content(title, more))});"


def script(code, **options):
    return Reply(code, content_type="text/javascript", **options)


APP = script(f"{SHOW} fetch('/api' + location.pathname).then(r => r.text()).then(show)")


def processes_in(folder):
    """The command lines of what a crawl that ran in this folder has started, by process id."""
    found = {}
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (entry / "cwd").readlink() == folder and int(entry.name) != os.getpid():
                found[int(entry.name)] = (entry / "cmdline").read_text().replace("\0", " ")
    return found
