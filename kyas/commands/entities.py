from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from kyas.cli.base import (
    KyasCommand,
    add_limit,
    check_action,
    eprint,
    limit_of,
    pop_words,
    print_json_lines,
)
from kyas.errors import InputError
from kyas.pipelines.stored_jobs import stored_job_name

if TYPE_CHECKING:
    from kyas.store import Store

# Each action's usage, and how many names it takes.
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
_FORMS = " | ".join(f"{action} {usage}".strip() for action, (usage, _) in ACTIONS.items())


class Command(KyasCommand):
    summary = "List, show and merge the people, companies and places that pages name"
    usage = f"[{_FORMS}]"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("action", nargs="?", default="list", metavar="ACTION", help="see above (default: list)")
        add("names", nargs="*", metavar="NAME", help="an entity's name or id")
        add("--kind", help="only entities of this kind, such as person")
        add("--job", help="for `list`: only entities on this job's pages")
        add("--topic", help="only records on this topic; NAME@7 names a version")
        add("--proposed", action="store_true", help="for `merge`: all merges that the rule allows")
        add("--rule", action="store_true", help="for `merge`: only if the rule allows it")
        add_limit(parser, "lines", 50)
        add("--offset", type=int, default=0, metavar="N", help="skip the first N lines")
        add("--jsonl", action="store_true", help="print JSON Lines")

    def run(self, args: list[str], opts: Namespace) -> None:
        opts.names += pop_words(args)
        super().run(args, opts)

    def execute(self, opts: Namespace) -> None:
        _check(opts)
        with self.open_store() as store:
            act = _change if opts.action in ("merge", "split") else _query
            rows, lines = act(store, opts)
            if opts.jsonl:
                print_json_lines(map(asdict, rows))
            else:
                print(*lines, sep="\n")


def _query(store: Store, opts: Namespace) -> tuple[Iterable[Any], Iterable[str]]:
    from kyas.matching.entities import catalogue, merging, report

    page = {"offset": opts.offset, "limit": limit_of(opts)}
    if opts.action == "show":
        profile = catalogue.show(store, opts.names[0], kind=opts.kind, topic=opts.topic, **page)
        return [profile], report.profile_lines(profile)
    if opts.action == "propose":
        proposed = merging.proposals(store, **page)
        return proposed.items, report.proposal_lines(proposed)
    if opts.action == "flagged":
        flagged = merging.flagged(store, **page)
        return flagged.items, report.flag_lines(flagged)
    job = stored_job_name(store, opts.job)
    found = catalogue.search(
        store, "".join(opts.names), kind=opts.kind, job=job, topic=opts.topic, **page
    )
    total = 0 if opts.jsonl else merging.flagged(store, limit=0).total
    if total:
        eprint(f"Flagged merges: {total:,}; `kyas entities flagged` shows them.")
    return found.items, report.entity_lines(found)


def _change(store: Store, opts: Namespace) -> tuple[Iterable[Any], Iterable[str]]:
    from kyas.matching.entities import merging
    from kyas.matching.entities.report import merge_line
    from kyas.utils.formatting import printable

    if opts.action == "split":
        one, other = merging.split(store, opts.names[0], kind=opts.kind)
        return [one, other], [printable(f"{one.name} and {other.name} are apart.")]
    if opts.proposed:
        merges = merging.merge_proposed(store)
    else:
        merges = [merging.merge(store, *opts.names, kind=opts.kind, by_rule=opts.rule)]
    return merges, list(map(merge_line, merges)) or ["The rule allows no merge."]


def _check(opts: Namespace) -> None:
    check_action("entities", opts, ACTIONS, _FLAGS)
    if opts.proposed and (opts.names or opts.kind):
        raise InputError("--proposed takes no names and no --kind")
    usage, counts = ACTIONS[opts.action]
    if not opts.proposed and len(opts.names) not in counts:
        quoting = "; put a name of several words in quotes" if usage and opts.names[1:] else ""
        raise InputError(f"`{opts.action}` takes {usage or 'no names'}{quoting}")
