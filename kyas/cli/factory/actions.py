"""The steps of `kyas factory`, each a method that may return an exit status."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from kyas.cli.base import print_json_lines
from kyas.cli.factory.progress import STOPPED, follow, supervising
from kyas.errors import InputError
from kyas.factory import Factory, report
from kyas.factory.db.crawlers import Status
from kyas.factory.models import MAX_SAMPLES, FactorySession, PageCheck, PathGroup, Step
from kyas.factory.sessions import find_group, site_id
from kyas.factory.verdicts import samples_of
from kyas.jobs.group_checks import shapes_by_domain
from kyas.jobs.groups import AUTO
from kyas.jobs.job import stable_reference
from kyas.jobs.loading import load_yaml
from kyas.jobs.sites import Site
from kyas.store.engines import limit_sqlite_memory
from kyas.utils.formatting import local_time, printable

PIPE_WIDTH = 200  # columns, when output is not a terminal


class Steps:
    def __init__(self, factory: Factory, opts: Namespace, settings: Mapping[str, str]) -> None:
        self._factory = factory
        self._opts = opts
        self._settings = settings
        self._sessions = factory.sessions
        self._crawlers = factory.crawlers
        self._out = _console(stderr=False)
        self._err = _console(stderr=True)

    def run_all(self, url: str) -> int:
        crawler = next((c for c in self._crawlers.every() if c.id == site_id(url)), None)
        if crawler and not self._opts.no_crawl:
            crawler.require_live()
        session = self._discover(url)
        if session is None:
            return 1
        if self._opts.domain:
            for group in session.path_groups:
                if group.is_rest or not (group.detected_domain or group.override):
                    session = self._factory.override(session.id, group.id, self._opts.domain)
        will_accept = self._opts.yes and any(group.needs_review for group in session.path_groups)
        if crawler and crawler.session_id == session.id and not (will_accept or self._opts.domain):
            self._show_change(session)  # keeps a config that may have been edited
        else:
            self._show(session)
            self._resolve_doubts(session)
            self._out.print("\nTested on the samples:")
            self._print_checks(session, self._factory.test(session.id))
            self._out.print()
            self.create(str(session.id))
        if self._opts.no_crawl:
            return 0
        self._out.print()
        child = self._crawlers.start(session.source_domain, self._settings, stderr=None)
        with supervising(child):
            status = child.wait()
        progress = self._crawlers.progress(session.source_domain)
        self._out.print(f"\n{session.source_domain}: {report.progress_line(progress)}")
        if progress.records:
            self._out.print('Search them with: kyas search "some words"')
        elif progress.state == "finished" and not self._opts.domain:
            remedy = ["kyas", "factory", url, "--domain", self._fitting_domain(session)]
            self._out.print("To search its pages all the same, name one of `kyas domains`:")
            self._out.print(f"  {printable(shlex.join(remedy))}")
        return status if status >= 0 else 1

    def discover(self, name: str) -> int:
        session = self._discover(name)
        if session is None:
            return 1
        self._show(session)
        self._out.print(f"Next: kyas factory show, override, test or create {session.id}")
        return 0

    def show(self, name: str, group: str | None = None) -> None:
        session = self._sessions.find(name)
        chosen = find_group(session, group) if group else None
        if self._opts.jsonl:
            print_json_lines([(chosen or session).model_dump(mode="json")])
        elif chosen:
            samples = samples_of(chosen, self._sessions.samples(session.id))
            self._out.print(*report.group_lines(chosen, samples), sep="\n")
        else:
            self._show(session)

    def sample(self, name: str, group: str | None = None) -> int:
        size = MAX_SAMPLES if self._opts.size is None else self._opts.size
        session = self._factory.set_sample_size(self._sessions.find(name).id, group, size)
        if self._fetch(session, "sample", group=group) is None:
            return 1
        self.show(str(session.id), group)
        return 0

    def classify(self, name: str, group: str | None = None) -> None:
        session = self._factory.classify(self._sessions.find(name).id, group)
        self.show(str(session.id), group)

    def accept(self, name: str, group: str | None = None) -> None:
        self._show_change(self._factory.accept(self._sessions.find(name).id, group))

    def override(self, name: str, group: str, domain: str) -> None:
        self._show_change(self._factory.override(self._sessions.find(name).id, group, domain))

    def generate(self, name: str) -> None:
        print(self._factory.config_text(self._sessions.find(name).id), end="")

    def test(self, name: str, *urls: str) -> int:
        session = self._apply_config(name)
        if not (urls or self._opts.live):
            checks = self._factory.test(session.id)
        else:
            done = self._fetch(session, "test", urls=urls)
            if not done:
                return 1
            checks = [PageCheck.model_validate(result) for result in done["results"]]
        if self._opts.jsonl:
            print_json_lines(check.model_dump(mode="json") for check in checks)
        else:
            self._print_checks(session, checks)
        return int(any(check.outcome == "failed" for check in checks))

    def create(self, name: str) -> None:
        crawler = self._factory.create(self._apply_config(name).id)
        self._out.print(f"The crawler of {crawler.id} is {crawler.status}.")
        for blueprint in crawler.blueprints:
            paths = printable(", ".join(blueprint["path_groups"]))
            self._out.print(f"  {blueprint['index_name'] or blueprint['content_domain']}: {paths}")
        self._out.print(f"To crawl, now or again: kyas crawl site -a url={crawler.site.url}")

    def log(self, name: str) -> None:
        for line in self._sessions.log(self._sessions.find(name).id, limit=100_000):
            print(
                f"{local_time(line.at)} {line.data['level']:<6} {printable(line.data['message'])}"
            )

    def list(self) -> None:
        crawlers = [(c, self._crawlers.progress(c.id)) for c in self._crawlers.every()]
        if crawlers:
            self._out.print(report.crawlers_table(crawlers), "")
        sessions = self._sessions.latest()
        self._out.print(report.sessions_table(sessions) if sessions else "No sessions yet.")

    def blueprints(self) -> None:
        print_json_lines(blueprint.model_dump() for blueprint in self._crawlers.blueprints())

    def attach(self, name: str, agent: str) -> None:
        blueprint = self._crawlers.set_agent(name, agent)
        self._out.print(f"The agent of {blueprint.id} is {agent}.")

    def detach(self, name: str) -> None:
        blueprint = self._crawlers.set_agent(name, None)
        self._out.print(f"{blueprint.id} has no agent.")

    def pause(self, name: str) -> None:
        self._set_status(name, "paused")

    def archive(self, name: str) -> None:
        self._set_status(name, "archived")

    def resume(self, name: str) -> None:
        self._set_status(name, "live")

    def _set_status(self, name: str, status: Status) -> None:
        crawler = self._crawlers.set_status(name, status)
        self._out.print(f"The crawler of {crawler.id} is {status}.")

    def _discover(self, name: str) -> FactorySession | None:
        session = self._session_for(name)
        if not session.discovery.finished:
            self._err.print(f"Discovering {session.url}")
            if self._fetch(session, "discover") is None:
                return None
        return self._sessions.get(session.id)

    def _session_for(self, name: str) -> FactorySession:
        """Return the site's latest session, or a new one if it is empty or of another job."""
        if name.isdigit():
            return self._sessions.find(name)
        job = self._opts.job
        for session in self._sessions.latest(site_id(name), limit=1):
            fits = job is None or stable_reference(job) == session.job
            begun = session.discovery.grouped or session.discovery.url_count > 1
            if fits and begun and not self._opts.new:
                self._err.print(f"Resuming session {session.id}; --new starts afresh.")
                return session
            job = job or session.job
        return self._factory.open(name, job or "site-search")

    def _resolve_doubts(self, session: FactorySession) -> None:
        if not session.groups_to_review:
            return
        if self._opts.yes:
            self._factory.accept(session.id)
            self._out.print("Groups that are not green are accepted as detected.")
        elif sys.stdin.isatty():
            self._ask_about_groups(session)
        else:
            self._out.print(
                "With no terminal to ask in, groups that are not green are detected page by page; "
                "--yes accepts them as detected."
            )

    def _ask_about_groups(self, session: FactorySession) -> None:
        """Ask for the domain of each doubtful group, until the input ends."""
        samples = self._sessions.samples(session.id)
        domains = ", ".join(shapes_by_domain(self._factory.job(session)))
        show = self._err.print
        show(f"\nDomains: {domains}", soft_wrap=False)
        show("Or: auto (detect each page), none (only follow links), skip (do not fetch)")
        for group in session.groups_to_review:
            show()
            for line in report.group_lines(group, samples_of(group, samples)):
                show(line, no_wrap=True, overflow="ellipsis", soft_wrap=False)
            try:
                self._ask(session, group)
            except EOFError:
                show()
                return

    def _ask(self, session: FactorySession, group: PathGroup) -> None:
        proposal = group.detected_domain if group.colour != "amber" else None
        while True:
            answer = self._err.input(Text(f"Crawl it as [{proposal or AUTO}]: ")).strip()
            try:
                if proposal and not answer:
                    self._factory.accept(session.id, group.id)
                else:
                    self._factory.override(session.id, group.id, answer or AUTO)
                return
            except InputError as error:
                self._err.print(Text(printable(str(error))))

    def _fitting_domain(self, session: FactorySession) -> str:
        """Return the first domain for which the longest sample has enough text."""
        job = self._factory.job(session)
        samples = [s for s in self._sessions.samples(session.id).values() if s.is_informative]
        size = max((len(self._sessions.document(sample).text) for sample in samples), default=0)
        for domain, name in shapes_by_domain(job).items():
            required = (prop for prop in job.shapes[name].properties.values() if prop.required)
            if all((prop.min_length or 0) <= size for prop in required):
                return domain
        return "DOMAIN"

    def _apply_config(self, name: str) -> FactorySession:
        session = self._sessions.find(name)
        if not self._opts.config:
            return session
        file = Path(self._opts.config).expanduser()
        site = load_yaml(Site, file, file.parent)
        try:
            return self._factory.generate(session.id, site)
        except InputError as error:
            raise InputError(f"{file}: {error}") from None

    def _fetch(self, session: FactorySession, step: Step, **limits: Any) -> dict[str, Any] | None:
        limit_sqlite_memory()
        start = partial(self._factory.start, session.id, step, settings=self._settings, **limits)
        try:
            return follow(self._factory, session.id, lambda errors: start(stderr=errors), self._err)
        except KeyboardInterrupt:
            self._err.print(STOPPED)
            raise

    def _show(self, session: FactorySession) -> None:
        self._out.print(report.heading(session))
        if session.discovery.finished:
            self._out.print("", report.groups_table(session.path_groups), soft_wrap=False)

    def _show_change(self, session: FactorySession) -> None:
        self._show(session)
        has_crawler = any(crawler.id == session.source_domain for crawler in self._crawlers.every())
        if has_crawler and session.crawler_id is None:
            self._out.print(f"\n`kyas factory create {session.id}` applies this to the crawler.")

    def _print_checks(self, session: FactorySession, checks: Sequence[PageCheck]) -> None:
        self._out.print(*report.check_lines(session, checks), sep="\n")


def _console(*, stderr: bool) -> Console:
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else PIPE_WIDTH
    return Console(
        stderr=stderr, width=width, markup=False, emoji=False, highlight=False, soft_wrap=True
    )
