"""Generates pages of docs/reference from the code. `make reference` runs it."""

from pathlib import Path

from tools.reference import commands, keys

FOLDER = Path(__file__).parents[2] / "docs" / "reference"
PAGES = {"commands.md": commands.lines, "job-file.md": keys.lines}


def render(name: str) -> str:
    notice = "<!-- `make reference` writes this page from the code. -->"
    return "\n".join([notice, "", *PAGES[name]()]).rstrip() + "\n"
