"""The commands and their flags, from their parsers."""

from argparse import Action, ArgumentParser
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from scrapy.commands import ScrapyCommand
from scrapy.settings import Settings
from scrapy.spiderloader import SpiderLoader

import kyas.commands
from kyas.cli.base import KyasCommand
from kyas.spiders.base import JobSpider
from tools.reference.tables import code, table

MANUAL = {
    "correct": "curation.md#correct-an-entry",
    "crawl": "crawling.md",
    "db": "deployment.md",
    "dedupe": "collections.md#finding-duplicates-in-a-file",
    "doctor": "operations.md#kyas-doctor",
    "domains": "domains.md",
    "entities": "entities.md",
    "eval": "shapes.md#commands",
    "events": "events.md#the-command",
    "explain": "decisions.md",
    "export": "exports.md",
    "factory": "factory.md#steps",
    "holds": "holds.md",
    "import": "collections.md#importing-a-baseline",
    "index": "search.md#rebuilding",
    "init": "tutorial.md",
    "mirror": "collections.md#mirroring-a-site",
    "publish": "publishing.md",
    "redo": "decisions.md#rules-and-models",
    "reextract": "shapes.md#changing-a-shape",
    "retract": "curation.md#retract",
    "review": "decisions.md#review",
    "search": "search.md",
    "seeds": "seeds.md",
    "serve": "dashboard.md",
    "status": "crawling.md",
    "train": "decisions.md#training",
    "fit": "judges.md#fitting-your-own",
    "try": "shapes.md#commands",
    "unlink": "collections.md#how-companies-are-linked",
    "validate": "shapes.md#commands",
    "work": "deployment.md#4-workers",
}
INTRODUCTION = """\
# Commands

Every command also takes Scrapy's options, such as `-s NAME=VALUE` for a [setting](settings.md),
`-L LEVEL` and `--logfile FILE`. Data goes to standard output; logs and progress to standard error.

These flags mean the same in every command that has them:

| Flag | Meaning |
|---|---|
| `--limit N`, `--offset N` | Give at most N, after skipping N. `--limit 0` is 200 in `search`. |
| `--jsonl` | Print JSON Lines instead of text |
| `--dry-run` | Show what would change, and change nothing |
| `--yes` | Do not ask. With no terminal, `retract` and `index drop` need it, or exit with 1. |
| `--undo` | Undo the command's change, by its number if it has one |
| `--full` | Process everything again, not only what has changed |
| `--retry` | Try dead letters again |

| Exit status | Meaning |
|---|---|
| 0 | Success, nothing to do, or a crawl stopped by Ctrl-C or a limit |
| 1 | All or part of the work failed |
| 2 | An argument, setting or file is wrong |
| 130 | Interrupted |
"""


def commands() -> dict[str, ScrapyCommand]:
    names = sorted(module.name for module in iter_modules(kyas.commands.__path__))
    return {name: import_module(f"kyas.commands.{name}").Command() for name in names}


def arguments(command: ScrapyCommand) -> list[Action]:
    """Return a command's own arguments, without Scrapy's."""
    parser = ArgumentParser(add_help=False)
    if isinstance(command, KyasCommand):
        command.add_arguments(parser)
    return parser._actions


def lines() -> Iterator[str]:
    found = commands()
    yield INTRODUCTION
    summaries = (
        [f"[`{name}`](#{name})", command.short_desc(), f"[manual](../{MANUAL[name]})"]
        for name, command in found.items()
    )
    yield from table(["Command", "Purpose", "More"], summaries)
    for name, command in found.items():
        yield f"## {name}\n\n```\nkyas {name} {command.syntax()}\n```\n"
        if name == "crawl":
            yield "Give a spider's arguments as `-a NAME=VALUE`. `-o` and `-O` write a feed.\n"
            yield from table(["Spider", "Arguments"], _spiders())
        elif own := arguments(command):
            yield from table(["Argument", ""], map(_row, own))


def _spiders() -> Iterator[list[str]]:
    loader = SpiderLoader(Settings({"SPIDER_MODULES": ["kyas.spiders"]}))
    for name in sorted(loader.list()):
        spider = loader.load(name)
        if issubclass(spider, JobSpider):
            yield [f"`{name}`", code(spider.argument_names())]


def _row(action: Action) -> list[str]:
    value = action.metavar or "|".join(action.choices or ()) or action.dest.upper()
    words = [", ".join(action.option_strings), "" if action.nargs == 0 else str(value)]
    if action.nargs in ("*", "+"):
        words.append("...")
    return [f"`{' '.join(filter(None, words))}`", (action.help or "") % {}]
