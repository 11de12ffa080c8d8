from __future__ import annotations

import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from kyas.cli.base import KyasCommand, add_limit, check_action, eprint, limit_of, print_json_lines
from kyas.errors import InputError, suggestion_or_choices
from kyas.pipelines.stored_jobs import stored_job_name

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from kyas.publishing.events.points import Point
    from kyas.publishing.events.queries import Selection
    from kyas.store import Store

POLL_SECONDS = 0.25
_POINT_ACTIONS = ("range", "latest", "follow")
_ACTIONS = (*_POINT_ACTIONS, "series", "problems", "body", "send")
_FLAGS = {
    **dict.fromkeys(("job", "measurement"), (*_POINT_ACTIONS, "series", "problems")),
    **dict.fromkeys(("of", "tag", "series"), (*_POINT_ACTIONS, "series")),
    **dict.fromkeys(("since", "until"), ("range",)),
    "after": ("follow",),
    "format": _POINT_ACTIONS,
}


class Command(KyasCommand):
    summary = "Print records as time-series points: the latest, a range, or live"
    usage = "[range | latest | follow | series | problems | body REFERENCE | send]"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        text = "see above (default: range)"
        add("action", nargs="?", default="range", metavar="ACTION", help=text)
        add("reference", nargs="?", metavar="REFERENCE", help="a body's reference, from a point")
        add("--job", help="only this job")
        add("--measurement", metavar="SHAPE", help="only this shape")
        add("--of", metavar="NAME", help="only this entity, by any of its names or its id")
        add("--tag", action="append", metavar="NAME=VALUE", help="only this tag; may be repeated")
        add("--series", type=int, metavar="N", help="only this series")
        add("--since", metavar="TIME", help="from this date or time; UTC unless it has a zone")
        add("--until", metavar="TIME", help="before this date or time")
        add("--after", type=int, metavar="N", help="for `follow`: after this `sequence`; 0 for all")
        add_limit(parser, "lines")
        add("--format", choices=["jsonl", "influx"], help="JSON Lines, or InfluxDB's line protocol")

    def run(self, args: list[str], opts: Namespace) -> None:
        if len(args) == 1 and opts.reference is None and not args[0].startswith("-"):
            opts.reference = args.pop()  # argparse leaves over a word that follows an option
        super().run(args, opts)

    def execute(self, opts: Namespace) -> None:
        _check(opts)
        with self.open_store(create=opts.action == "follow") as store:
            if opts.action == "send":
                self._send(store)
            elif opts.action == "follow":
                _follow(store, _selection(store, opts), opts)
            else:
                with store.read() as db:
                    _show(db, _selection(store, opts), opts)

    def _send(self, store: Store) -> None:
        from kyas.publishing.events.relay import Relay

        if not self.config.nats_url:
            raise InputError("KYAS_NATS_URL: not set, so there is nowhere to send events")
        with closing(Relay(store, self.config.nats_url)) as relay:
            while relay.send():
                pass
        eprint(f"Sent to {relay.address}: {relay.sent:,}")


def _check(opts: Namespace) -> None:
    check_action("events", opts, _ACTIONS, _FLAGS)
    if opts.action != "body" and opts.reference is not None:
        raise InputError(f"{opts.reference!r} does not go with `kyas events {opts.action}`")
    if opts.action == "body" and opts.reference is None:
        raise InputError("give the reference of a body, as in a point's `references`")
    if not 0 <= (opts.after or 0) <= sys.maxsize:
        raise InputError(f"--after: should be 0 or more, not {opts.after}")


def _selection(store: Store, opts: Namespace) -> Selection:
    from kyas.publishing.events.queries import Selection

    tags = {}
    for pair in opts.tag or []:
        name, equals, value = pair.partition("=")
        if not equals or name in tags:
            raise InputError(f"--tag {pair!r}: should be NAME=VALUE, with each name once")
        tags[name] = value
    return Selection(stored_job_name(store, opts.job), opts.measurement, opts.of, tags, opts.series)


def _parse_time(opts: Namespace, name: str) -> datetime | None:
    text = getattr(opts, name)
    try:
        return None if text is None else datetime.fromisoformat(text)
    except ValueError:
        wanted = "such as 2024-05-17 or 2024-05-17T09:00+07:00"
        raise InputError(f"--{name} {text!r}: should be a date or time {wanted}") from None


def _show(db: Connection, selection: Selection, opts: Namespace) -> None:
    from kyas.publishing.events import queries

    if opts.action == "body":
        body = queries.resolve(db, opts.reference)
        print_json_lines([{"reference": opts.reference, "value": body}])
        return
    since, until = _parse_time(opts, "since"), _parse_time(opts, "until")
    by_action: dict[str, Callable[..., queries.ResultPage[Any]]] = {
        "range": partial(queries.in_range, since=since, until=until),
        "latest": queries.latest,
        "series": queries.list_series,
        "problems": queries.problems,
    }
    found = queries.every(partial(by_action[opts.action], db, selection))
    first = next(found, None)
    if first is None:
        eprint(_why_empty(db, opts))
    else:
        _print(islice(chain([first], found), limit_of(opts)), opts)


def _why_empty(db: Connection, opts: Namespace) -> str:
    from kyas.publishing.db import series

    if opts.action == "problems":
        return "No record has a problem."
    known = sorted(series.measurements(db))
    if not known:
        return "There are no events. A shape gives them if it has `time` or `observation`."
    if opts.measurement not in {None, *known}:
        hint = suggestion_or_choices(opts.measurement, known)
        raise InputError(f"--measurement {opts.measurement}: no point is of this shape{hint}")
    return "No point matches."


def _follow(store: Store, selection: Selection, opts: Namespace) -> None:
    from kyas.publishing.events.queries import changes

    def points(after: int | None) -> Iterator[Point]:
        while True:
            with store.read() as db:
                batch = changes(db, selection, after)
            yield from (p for p in batch.items if not (p.withdrawn and opts.format == "influx"))
            if batch.after == after:
                time.sleep(POLL_SECONDS)
            after = batch.after

    for point in islice(points(opts.after), limit_of(opts)):
        _print([point], opts)


def _print(items: Iterable[Any], opts: Namespace) -> None:
    from kyas.publishing.events.line_protocol import line_of

    if opts.format == "influx":
        sys.stdout.buffer.writelines(f"{line_of(p)}\n".encode(errors="replace") for p in items)
        sys.stdout.buffer.flush()
    else:
        print_json_lines(map(vars, items))
