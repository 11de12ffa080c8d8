"""`kyas index`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, check_action, confirmed
from kyas.errors import InputError, NothingStoredError

if TYPE_CHECKING:
    from kyas.search.indexing.builder import IndexChange
    from kyas.search.indexing.indexer import Indexer
    from kyas.store import Store

_ACTIONS = {
    "status": "list the builds of each index",
    "update": "send what has changed",
    "rebuild": "build anew beside the live index, and swap",
    "rollback": "go back to the last build",
    "cancel": "give up a build that is not live yet",
    "drop": "delete an index with all its builds",
    "signals": "import views and the like from a table, by URL",
}
_FLAGS = {"force": ("update", "rebuild"), "site": ("signals",), "yes": ("drop",)}


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] [ACTION] [INDEX ... | FILE]"

    def short_desc(self) -> str:
        return "Update, rebuild or roll back search indices, and import ranking signals"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        actions = "; ".join(f"{k}: {v}" for k, v in _ACTIONS.items()) + " (default: status)"
        add("action", nargs="?", default="status", metavar="ACTION", help=actions)
        add("names", nargs="*", metavar="INDEX", help="without any, all")
        add("--force", action="store_true", help="go ahead though over 10%% of the records go")
        add("--yes", action="store_true", help="for `drop`: do not ask")
        add("--target", help="where the indices are (default: KYAS_SEARCH_TARGET)")
        add("--site", metavar="URL", help="for `signals`: the site, if the URLs are only paths")

    def run(self, args: list[str], opts: Namespace) -> None:
        opts.names += [name for name in args if not name.startswith("-")]  # after an option
        super().run([name for name in args if name.startswith("-")], opts)

    def execute(self, opts: Namespace) -> None:
        from kyas.search.indexing.indexer import Indexer

        check_action("index", opts, _ACTIONS, _FLAGS)
        action, names = opts.action, opts.names
        if action not in {"status", "update", "rebuild"} and len(names) != 1:
            raise InputError(f"{action}: name one {'file' if action == 'signals' else 'index'}")
        with self.open_store() as store, Indexer(store, self.config, opts.target) as indexer:
            if action == "status":
                _show(indexer, names)
            elif action == "signals":
                self._import(store, indexer, Path(names[0]).expanduser(), opts.site)
            elif action == "rollback":
                self._report(indexer, [indexer.roll_back(names[0])])
            elif action == "cancel":
                _say("The build is given up." if indexer.cancel(names[0]) else "None is under way.")
            elif action == "drop":
                self._drop(indexer, names[0], yes=opts.yes)
            else:
                work = indexer.rebuild if action == "rebuild" else indexer.update
                self._report(indexer, work(names, force=opts.force))

    def _drop(self, indexer: Indexer, name: str, *, yes: bool) -> None:
        _show(indexer, [name])
        alias = indexer.place.alias(name)
        if yes or confirmed(f"Drop {alias}?"):
            indexer.drop(name)
            _say(f"Dropped {alias}.")
        else:
            self.exitcode = 1

    def _report(self, indexer: Indexer, outcomes: list[IndexChange]) -> None:
        from kyas.search.indexing.report import outcome_lines

        _say(*(list(outcome_lines(indexer.place.label, outcomes)) or ["Nothing has changed."]))
        self.exitcode = int(any(each.held or each.failed or each.busy for each in outcomes))

    def _import(self, store: Store, indexer: Indexer, file: Path, site: str | None) -> None:
        from kyas.pipelines.stored_jobs import keep_indices
        from kyas.search.indexing.signals import import_signals

        done = import_signals(store, indexer.sources.values(), file, site)
        _say(
            f"Read {', '.join(done.signals)} of {done.pages:,} pages: {done.changed:,} changed, "
            f"{done.unknown:,} without a record so far."
        )
        keep_indices(store, self.config)


def _show(indexer: Indexer, names: list[str]) -> None:
    from kyas.search.indexing.indexer import known_index
    from kyas.search.indexing.report import status_lines

    if not (standings := indexer.status()):
        raise NothingStoredError(f"Nothing is indexed yet ({indexer.place.label}).")
    chosen = {known_index(name, {each.name for each in standings}) for name in names}
    print(*status_lines([s for s in standings if s.name in chosen or not chosen]), sep="\n")


def _say(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr)
