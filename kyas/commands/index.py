from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import ENCODING_HELP, KyasCommand, check_action, confirmed, eprint, pop_words
from kyas.errors import InputError, NothingStoredError

if TYPE_CHECKING:
    from kyas.search.indexing.builder import IndexChange
    from kyas.search.indexing.indexer import Indexer
    from kyas.store import Store

_ACTIONS = {
    "status": "list the builds of each index",
    "update": "send what has changed",
    "rebuild": "make a new build beside the live one, and swap them",
    "rollback": "go back to the last build",
    "cancel": "discard a build that is not live yet",
    "drop": "delete an index with all its builds",
    "signals": "import ranking signals, such as views, from a table of URLs",
}
_FLAGS = {
    "force": ("update", "rebuild"),
    "site": ("signals",),
    "sheet": ("signals",),
    "encoding": ("signals",),
    "yes": ("drop",),
}


class Command(KyasCommand):
    summary = "Update, rebuild or roll back search indices, and import ranking signals"

    def syntax(self) -> str:
        lines = [f"  {name:<10}{purpose}" for name, purpose in _ACTIONS.items()]
        return "\n".join(["[options] [ACTION] [INDEX ... | FILE]", "", *lines])

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        text = "see above (default: status)"
        add("action", nargs="?", default="status", metavar="ACTION", help=text)
        add("names", nargs="*", metavar="INDEX", help="by default every index")
        add("--force", action="store_true", help="swap though records would be lost")
        add("--yes", action="store_true", help="for `drop`: do not ask")
        add("--target", help="where the indices are (default: KYAS_SEARCH_TARGET)")
        add("--site", metavar="URL", help="for `signals`: the site, if the URLs are only paths")
        add("--sheet", help="for `signals`: the sheet of a workbook to read")
        add("--encoding", metavar="NAME", help=f"for `signals`: {ENCODING_HELP}")

    def run(self, args: list[str], opts: Namespace) -> None:
        opts.names += pop_words(args)
        super().run(args, opts)

    def execute(self, opts: Namespace) -> None:
        from kyas.search.indexing.indexer import Indexer

        check_action("index", opts, _ACTIONS, _FLAGS)
        action, names = opts.action, opts.names
        if action not in {"status", "update", "rebuild"} and len(names) != 1:
            raise InputError(f"{action}: name one {'file' if action == 'signals' else 'index'}")
        with self.open_store() as store, Indexer(store, self.config, opts.target) as indexer:
            if action == "status":
                _show_status(indexer, names)
            elif action == "signals":
                self._import(store, indexer, Path(names[0]).expanduser(), opts)
            elif action == "rollback":
                self._report(indexer, [indexer.roll_back(names[0])])
            elif action == "cancel":
                cancelled = indexer.cancel(names[0])
                eprint("The build is cancelled." if cancelled else "No build is under way.")
            elif action == "drop":
                self._drop(indexer, names[0], yes=opts.yes)
            else:
                work = indexer.rebuild if action == "rebuild" else indexer.update
                self._report(indexer, work(names, force=opts.force))

    def _drop(self, indexer: Indexer, name: str, *, yes: bool) -> None:
        _show_status(indexer, [name])
        alias = indexer.backend.alias(name)
        if yes or confirmed(f"Drop {alias}?"):
            indexer.drop(name)
            eprint(f"Dropped {alias}.")
        else:
            self.exitcode = 1

    def _report(self, indexer: Indexer, outcomes: list[IndexChange]) -> None:
        from kyas.search.indexing.report import outcome_lines

        lines = list(outcome_lines(indexer.backend.label, outcomes))
        eprint(*lines or ["Nothing has changed."])
        self.exitcode = int(any(each.held or each.failed or each.busy for each in outcomes))

    def _import(self, store: Store, indexer: Indexer, file: Path, opts: Namespace) -> None:
        from kyas.pipelines.stored_jobs import update_indices
        from kyas.search.indexing.signals import import_signals

        sources = indexer.sources.values()
        done = import_signals(store, sources, file, opts.site, opts.sheet, opts.encoding)
        eprint(
            f"Read {', '.join(done.signals)} of {done.pages:,} pages: {done.changed:,} changed, "
            f"{done.unknown:,} without a record so far.",
            *done.notes,
            sep="\n  ",
        )
        update_indices(store, self.config)


def _show_status(indexer: Indexer, names: list[str]) -> None:
    from kyas.search.indexing.indexer import known_index
    from kyas.search.indexing.report import status_lines

    statuses = indexer.status()
    if not statuses:
        raise NothingStoredError(f"Nothing is indexed yet ({indexer.backend.label}).")
    chosen = {known_index(name, {each.name for each in statuses}) for name in names}
    print(*status_lines([s for s in statuses if s.name in chosen or not chosen]), sep="\n")
