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

Each also takes Scrapy's options, such as `-s NAME=VALUE` for a [setting](settings.md), `-L LEVEL`
and `--logfile FILE`. Data goes to standard output, and logs and progress to standard error.

A flag means the same wherever it is:

| Flag | |
|---|---|
| `--limit N`, `--offset N` | At most N, after skipping N. `--limit 0` is all; of a search, 200. |
| `--jsonl` | JSON Lines, in place of text for people |
| `--dry-run` | Shows what would change, and changes nothing |
| `--yes` | Does not ask. With no terminal, `retract` and `index drop` need it, or exit with 1. |
| `--undo` | Takes back what that command did; with a number, if it numbers what it does |
| `--full` | Everything again, not only what has changed |
| `--retry` | Tries dead letters again |

| Exit status | |
|---|---|
| 0 | Done, or there was nothing to do. Also a crawl that Ctrl-C or a limit has stopped. |
| 1 | The work failed, or a part of it did |
| 2 | A wrong argument, setting or file |
| 130 | Interrupted |
"""


def commands() -> dict[str, ScrapyCommand]:
    names = sorted(module.name for module in iter_modules(kyas.commands.__path__))
    return {name: import_module(f"kyas.commands.{name}").Command() for name in names}


def arguments(command: ScrapyCommand) -> list[Action]:
    """Those that are not Scrapy's."""
    parser = ArgumentParser(add_help=False)
    if isinstance(command, KyasCommand):
        command.add_arguments(parser)
    return parser._actions


def lines() -> Iterator[str]:
    found = commands()
    yield INTRODUCTION
    summaries = ([f"[`{name}`](#{name})", each.short_desc()] for name, each in found.items())
    yield from table(["Command", ""], summaries)
    for name, command in found.items():
        yield f"## {name}\n\n```\nkyas {name} {command.syntax()}\n```\n"
        yield f"{command.short_desc()}. See [the manual](../{MANUAL[name]}).\n"
        if name == "crawl":
            yield "Give a spider's arguments as `-a NAME=VALUE`. `-o` and `-O` write a feed.\n"
            yield from table(["Spider", "Arguments"], _spiders())
        elif own := arguments(command):
            yield from table(["Argument", ""], map(_row, own))


def _spiders() -> Iterator[list[str]]:
    loader = SpiderLoader(Settings({"SPIDER_MODULES": ["kyas.spiders"]}))
    for name in sorted(loader.list()):
        if issubclass(spider := loader.load(name), JobSpider):
            yield [f"`{name}`", code(spider.argument_names())]


def _row(action: Action) -> list[str]:
    value = action.metavar or "|".join(action.choices or ()) or action.dest.upper()
    words = [", ".join(action.option_strings), "" if action.nargs == 0 else str(value)]
    words += ["..."] * (action.nargs in ("*", "+"))
    return [f"`{' '.join(filter(None, words))}`", (action.help or "") % {}]
