from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from kyas.cli.base import (
    STORED_JOB_HELP,
    KyasCommand,
    add_limit,
    eprint,
    limit_of,
    print_json_lines,
)
from kyas.errors import InputError, suggestion
from kyas.pipelines.stored_jobs import jobs_with_entries, open_session, stored_job_name

if TYPE_CHECKING:
    from kyas.publishing.curation.review_cards import ReviewCard
    from kyas.publishing.curation.reviews import Reviewer
    from kyas.store import Store
    from kyas.store.tables.reviews import Label

PROMPT = (
    "[r]ight [CATEGORY], [w]rong [SOURCE], [o]ff-topic [SOURCE], [s]ame KEY, [a]part [SOURCE],"
    " Enter to pass, [q]uit: "
)


class Command(KyasCommand):
    summary = "Label sampled entries and deferred candidates, and show the error rate"
    usage = "[ID LABEL]"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("id", nargs="?", metavar="ID", help="an entry or a candidate; omit it to be asked")
        add("label", nargs="?", metavar="LABEL", help="right, wrong, off-topic, same or apart")
        add("--source", type=int, metavar="N", help="label only this citation")
        add("--as", dest="same_as", metavar="ID", help="for `same`: the other entry or subject")
        add("--category", help="for `right`: the candidate's category")
        add("--job", help=STORED_JOB_HELP)
        add("--deferred", action="store_true", help="review deferred candidates, not the sample")
        add_limit(parser, "cards", 1000)
        add("--list", action="store_true", help="print what would be asked, as JSON Lines")
        add("--rate", action="store_true", help="print the error rate")
        add("--jsonl", action="store_true", help="print the error rate as a JSON line per job")

    def execute(self, opts: Namespace) -> None:
        from kyas.publishing.curation.error_rate import audit_lines, audit_report
        from kyas.publishing.curation.reviews import Reviewer
        from kyas.store.serialise import to_json

        _check(opts)
        with self.open_store() as store:
            if opts.id:
                self._label_one(store, opts)
                return
            for known, job in jobs_with_entries(store, opts.job):
                if opts.list:
                    print_json_lines(map(to_json, _cards(Reviewer(store, job), opts)))
                    continue
                if not opts.rate:
                    with open_session(
                        store, self.config, known, "review", self.settings
                    ) as session:
                        for _ in _ask_for_labels(Reviewer(store, job), opts):
                            session.runner.work()
                with store.read() as db:
                    report = audit_report(db, job.name)
                if opts.jsonl:
                    print_json_lines([to_json(report)])
                elif opts.rate or not opts.deferred:
                    print(*audit_lines(report), sep="\n")

    def _label_one(self, store: Store, opts: Namespace) -> None:
        from kyas.publishing.curation.explanation import explain
        from kyas.publishing.curation.reviews import Reviewer
        from kyas.publishing.db import lookup

        label = _parse_label(opts.label)
        with store.read() as db:
            target = lookup.find_one(db, opts.id, stored_job_name(store, opts.job))
        [(known, job)] = jobs_with_entries(store, opts.job or target.job)
        options = {name: getattr(opts, name) for name in ("source", "same_as", "category")}
        Reviewer(store, job).label(opts.id, label, **options)
        with open_session(store, self.config, known, "review", self.settings) as session:
            session.runner.work()
        [explanation] = explain(store, target.entry_id or opts.id, job.name)
        print(f"{explanation.subject}: {explanation.state}")


def _check(opts: Namespace) -> None:
    if opts.id and not opts.label:
        raise InputError(f"{opts.id}: needs a label: right, wrong, off-topic, same or apart")
    if opts.id and (opts.list or opts.rate):
        raise InputError("--list and --rate take no ID")
    if not opts.id and (opts.source, opts.same_as, opts.category) != (None, None, None):
        raise InputError("--source, --as and --category need an ID and a LABEL")


def _parse_label(word: str) -> Label:
    from kyas.store.tables.reviews import Label

    for label in Label:
        if word.lower() in (label, label[0]):
            return label
    names = [label.value for label in Label]
    hint = suggestion(word, names) or f" ({', '.join(names)})"
    raise InputError(f"{word!r} is not a label{hint}")


def _cards(reviewer: Reviewer, opts: Namespace) -> Iterator[ReviewCard]:
    from kyas.publishing.curation.review_cards import deferred, sample

    return (deferred if opts.deferred else sample)(reviewer, limit_of(opts))


def _ask_for_labels(reviewer: Reviewer, opts: Namespace) -> Iterator[None]:
    """Ask until the cards or the input end, and yield after each label."""
    from kyas.publishing.curation.review_cards import card_lines

    card = None
    with suppress(EOFError):
        for card in _cards(reviewer, opts):
            print("", "─" * 72, *card_lines(card), "", sep="\n")
            while answer := input(PROMPT).strip():
                if answer.lower() in {"q", "quit"}:
                    return
                try:
                    _apply(reviewer, card, answer)
                except InputError as error:
                    eprint(error)
                else:
                    yield
                    break
    print("" if card else f"{reviewer.job.name}: nothing to review")


def _apply(reviewer: Reviewer, card: ReviewCard, answer: str) -> None:
    from kyas.store.tables.reviews import Label

    word, _, rest = answer.partition(" ")
    label = _parse_label(word)
    detail = rest.strip() or None
    if label is Label.SAME:
        reviewer.label(card.id, label, same_as=detail)
    elif label is Label.RIGHT:
        reviewer.label(card.id, label, category=detail)
    elif detail and not detail.isdecimal():
        raise InputError(f"{detail!r} is not the number of a source")
    else:
        reviewer.label(card.id, label, source=int(detail) if detail else None)
