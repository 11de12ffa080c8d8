"""`kyas entities`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from kyas.cli.base import KyasCommand, add_limit, check_action, limit_of, print_json_lines
from kyas.errors import InputError
from kyas.pipelines.stored_jobs import stored_job_name

if TYPE_CHECKING:
    from kyas.store import Store

# What each action takes, and how many names that is.
ACTIONS = {
    "list": ("[TEXT]", (0, 1)),
    "show": ("NAME", (1,)),
    "propose": ("", (0,)),
    "merge": ("(NAME INTO | --proposed)", (2,)),
    "split": ("NAME", (1,)),
    "flagged": ("", (0,)),
}
_FLAGS = {
    "proposed": ("merge",),
    "rule": ("merge",),
    "job": ("list",),
    "topic": ("list", "show"),
    "kind": ("list", "show", "merge", "split"),
}


class Command(KyasCommand):
    def syntax(self) -> str:
        forms = (f"{action} {takes}".strip() for action, (takes, _) in ACTIONS.items())
        return f"[options] [{' | '.join(forms)}]"

    def short_desc(self) -> str:
        return "List and show the people, companies and places that pages name, and merge them"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add(
            "action",
            nargs="?",
            default="list",
            metavar="ACTION",
            help=f"{', '.join(ACTIONS)} (default: list)",
        )
        add("names", nargs="*", metavar="NAME", help="an entity's name or id")
        add("--kind", help="only entities of this kind, such as person")
        add("--job", help="for `list`: only those that this job's pages name")
        add("--topic", help="only what records on this topic say; NAME@7 is one version of it")
        add("--proposed", action="store_true", help="for `merge`: all that the rule allows")
        add("--rule", action="store_true", help="for `merge`: only if the rule allows it")
        add_limit(parser, "lines of a list", 50)
        add("--offset", type=int, default=0, metavar="N", help="skip the first so many")
        add("--jsonl", action="store_true", help="print JSON Lines")

    def run(self, args: list[str], opts: Namespace) -> None:
        # argparse leaves over the names that follow an option.
        opts.names += [word for word in args if not word.startswith("-")]
        super().run([word for word in args if word.startswith("-")], opts)

    def execute(self, opts: Namespace) -> None:
        _check(opts)
        with self.open_store() as store:
            act = _change if opts.action in ("merge", "split") else _look
            rows, lines = act(store, opts)
            if opts.jsonl:
                print_json_lines(map(asdict, rows))
            else:
                print(*lines, sep="\n")


def _look(store: Store, opts: Namespace) -> tuple[Iterable[Any], Iterable[str]]:
    from kyas.matching.entities import catalogue, merging
    from kyas.matching.entities import report as report

    page = {"offset": opts.offset, "limit": limit_of(opts)}
    if opts.action == "show":
        profile = catalogue.show(store, opts.names[0], kind=opts.kind, topic=opts.topic, **page)
        return [profile], report.profile_lines(profile)
    if opts.action == "propose":
        proposed = merging.proposals(store, **page)
        return proposed.items, report.proposal_lines(proposed)
    if opts.action == "flagged":
        doubted = merging.flagged(store, **page)
        return doubted.items, report.flag_lines(doubted)
    job = stored_job_name(store, opts.job)
    found = catalogue.search(
        store, "".join(opts.names), kind=opts.kind, job=job, topic=opts.topic, **page
    )
    if not opts.jsonl and (doubts := merging.flagged(store, limit=0).total):
        print(f"Flagged merges: {doubts:,}; `kyas entities flagged` shows them.", file=sys.stderr)
    return found.items, report.entity_lines(found)


def _change(store: Store, opts: Namespace) -> tuple[Iterable[Any], Iterable[str]]:
    from kyas.matching.entities import merging
    from kyas.matching.entities.report import merge_line
    from kyas.utils.formatting import printable

    if opts.action == "split":
        one, other = merging.split(store, opts.names[0], kind=opts.kind)
        return [one, other], [printable(f"{one.name} and {other.name} are apart.")]
    if opts.proposed:
        made = merging.merge_proposed(store)
    else:
        made = [merging.merge(store, *opts.names, kind=opts.kind, by_rule=opts.rule)]
    return made, list(map(merge_line, made)) or ["The rule allows no merge."]


def _check(opts: Namespace) -> None:
    check_action("entities", opts, ACTIONS, _FLAGS)
    if opts.proposed and (opts.names or opts.kind):
        raise InputError("--proposed takes no names and no --kind")
    takes, counts = ACTIONS[opts.action]
    if not opts.proposed and len(opts.names) not in counts:
        quoting = "; put a name of several words in quotes" if takes and opts.names[1:] else ""
        raise InputError(f"`{opts.action}` takes {takes or 'no names'}{quoting}")
