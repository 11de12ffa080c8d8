"""Pages that only a browser can read."""

import json
import os
import ssl
from contextlib import suppress
from pathlib import Path

from tests.support.web import Reply, Web, prose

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


def secure_web(authority):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    return Web(context)


def processes_in(folder):
    """The command lines of a crawl that runs in this folder and of its driver, by process id."""
    found = {}
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (entry / "cwd").readlink() == folder and int(entry.name) != os.getpid():
                found[int(entry.name)] = (entry / "cmdline").read_text().replace("\0", " ")
    return found


def browser_processes(folder):
    """The command lines of the browser of a crawl that runs in this folder, by process id."""
    found = {}
    parents = [pid for pid, line in processes_in(folder).items() if "run-driver" in line]
    while parents:
        for children in Path(f"/proc/{parents.pop()}").glob("task/*/children"):
            with suppress(OSError):
                for pid in map(int, children.read_text().split()):
                    found[pid] = Path(f"/proc/{pid}/cmdline").read_text().replace("\0", " ")
                    parents.append(pid)
    return found


def browser_folder(running):
    """The folder in which the first of the browser's processes has started the others."""
    return Path(f"/proc/{next(iter(running))}/cwd").readlink()
