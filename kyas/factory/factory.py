"""The factory's steps as plain calls, which need no reactor.

The stages are imported late, so that a process that only watches a step stays small.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from subprocess import DEVNULL, Popen

from sqlalchemy import Connection

from kyas.config import Config
from kyas.errors import InputError, NotFoundError
from kyas.factory import configs, edits, grouping, verdicts
from kyas.factory.crawlers import Crawlers, group_blueprint, spawn_crawl
from kyas.factory.db import surveys
from kyas.factory.db.crawlers import Crawler
from kyas.factory.models import MAX_SAMPLES, FactorySession, PageCheck, PathGroup, Step
from kyas.factory.sessions import Sessions, find_group
from kyas.jobs import Job, load_job
from kyas.jobs.crawl import url_argument
from kyas.jobs.group_checks import check_domain, check_groups, check_selectors, shapes_by_domain
from kyas.jobs.groups import path_pattern
from kyas.jobs.job import stable_reference
from kyas.jobs.sites import Site, Sites
from kyas.providers import Pool, build_pool
from kyas.store import Store
from kyas.utils.urls import host_of


class Factory:
    """Runs the steps of sessions. It is thread-safe."""

    def __init__(self, store: Store, config: Config) -> None:
        self._store = store
        self._config = config
        self.sessions = Sessions(store)
        self.crawlers = Crawlers(store, config)

    def open(self, url: str, job: str = "site-search", *, trusted: bool = True) -> FactorySession:
        """Create a session. Unless it is `trusted`, its URL may not be a private address."""
        if not shapes_by_domain(load_job(job, self._config.domains)):
            raise InputError(f"{job}: the factory needs a job whose shapes have a `content_domain`")
        return self.sessions.add(url_argument(url), stable_reference(job), trusted=trusted)

    def start(
        self,
        session_id: int,
        step: Step,
        *,
        group: str | None = None,
        urls: Sequence[str] = (),
        settings: Mapping[str, str] | None = None,
        stderr: int | None = DEVNULL,
    ) -> Popen[bytes]:
        """Run a step that fetches in a child process, with Scrapy's `settings`.

        `group` limits `sample`, and `urls` limit `test`. The step's last event is `done`.
        """
        session = self.sessions.get(session_id) if step == "discover" else self._ready(session_id)
        with self._store.read() as db:
            self.sessions.require_idle(db, session_id)
        arguments = {"session": str(session_id), "step": step}
        if group:
            arguments["group"] = find_group(session, group).id
        if step == "test":
            hosts = self.site(session_id).all_hosts
            urls = [url_argument(url) for url in urls]
            for url in urls:
                if host_of(url) not in hosts:
                    raise InputError(f"{url}: not a page of {session.source_domain}")
            arguments["urls"] = " ".join(urls)
        return spawn_crawl("factory", arguments, self._config, settings, stderr)

    def set_sample_size(self, session_id: int, group: str | None, size: int) -> FactorySession:
        """Set how many pages the next `sample` step wants from one group, or from each."""
        if not 1 <= size <= MAX_SAMPLES:
            raise InputError(f"size: should be 1 to {MAX_SAMPLES}, not {size}")

        def edit(_: Connection, session: FactorySession) -> None:
            for chosen in _chosen(session, group):
                chosen.sample_size = size

        return self.sessions.change(self._ready(session_id).id, edit)

    def classify(self, session_id: int, group: str | None = None) -> FactorySession:
        """Run detection again on the stored samples of one group, or of all."""
        from kyas.factory.sampling import Sampler

        session = self._ready(session_id)
        chosen = _chosen(session, group)
        ids = [each.id for each in chosen]
        with self._pool() as pool:
            sampler = Sampler(self._store, session_id, self.job(session), pool)
            sampler.detect_again(chosen)
            sampler.break_ties(ids)
        session = sampler.judge(ids)
        sampler.emit_classified(_chosen(session, group))
        return session

    def accept(self, session_id: int, group: str | None = None) -> FactorySession:
        """Accept the detected domain of one group, or of each that needs a review."""

        def edit(_: Connection, session: FactorySession) -> None:
            for chosen in _chosen(session, group):
                if chosen.detected_domain and (group or chosen.needs_review):
                    chosen.override, chosen.selected = None, True
                    if group:
                        session.forget_edited_domain(chosen.pattern)
                    session.reset_config()

        return self.sessions.change(self._ready(session_id).id, edit)

    def override(self, session_id: int, group: str, domain: str) -> FactorySession:
        """Set a group's domain, or `auto`, `none` or `skip`. A new path becomes a group."""
        before = self._ready(session_id)
        check_domain(domain, self.job(before), group[:100])
        tallies = {}
        try:
            pattern = find_group(before, group).pattern
        except NotFoundError:
            if not group.startswith("/"):
                raise
            pattern = path_pattern(group)
            patterns = [pattern, *(other.pattern for other in before.path_groups)]
            tallies = grouping.tally(partial(self.sessions.hashed_urls, session_id), patterns)
            if not tallies[pattern][0]:
                raise
        samples = self.sessions.samples(session_id)

        def edit(db: Connection, session: FactorySession) -> None:
            if all(other.pattern != pattern for other in session.path_groups):
                session.path_groups.append(grouping.new_group(pattern, session.path_groups))
            for other in session.path_groups:
                if other.pattern in tallies and other.url_count != tallies[other.pattern][0]:
                    other.url_count, other.sample_urls = tallies[other.pattern]
                    verdicts.judge(other, samples)
            session.path_groups.sort(key=lambda other: other.is_rest)
            chosen = find_group(session, pattern)
            chosen.override = domain
            chosen.selected = chosen.is_crawled
            session.forget_edited_domain(pattern)
            session.reset_config()
            surveys.log(db, session_id, f"{pattern} is set to {domain}")

        return self.sessions.change(session_id, edit)

    def generate(self, session_id: int, site: Site | None = None) -> FactorySession:
        """Store a site config: the edited `site`, or else one made from the groups.

        What `site` changes is remembered, and applied to each config that is made later.
        """
        before = self._ready(session_id)
        job = self.job(before)
        samples = self.sessions.samples(session_id)
        generated = configs.data_of(configs.site_for(before, job, samples, self.sessions.document))
        config = site or configs.edited_site(generated, before.edits, job)
        if host_of(config.url).removeprefix("www.") != before.source_domain:
            raise InputError(f"url: session {session_id} is about {before.source_domain}")
        if config.has_credentials:
            raise InputError("`auth` and `headers` are never stored; keep them in KYAS_SITES")
        check_selectors(config.selectors, job, "the site config: selectors")
        check_groups(config.groups, job, "the site config")
        indices = self.crawlers.index_names(job)

        def edit(_: Connection, session: FactorySession) -> None:
            session.reset_config()
            session.site = configs.data_of(config)
            if site:
                session.edits = edits.edits_of(generated, session.site)
            session.status = "configuring"
            for group in session.path_groups:
                group.blueprint = group_blueprint(group, config, indices)

        return self.sessions.change(session_id, edit)

    def site(self, session_id: int) -> Site:
        """Return the session's site config, generating it if there is none."""
        session = self.sessions.get(session_id)
        return Site.model_validate(session.site or self.generate(session_id).site)

    def config_text(self, session_id: int) -> str:
        return configs.as_yaml(self.site(session_id), self.sessions.get(session_id).path_groups)

    def test(self, session_id: int) -> list[PageCheck]:
        """Run the site config on the stored samples."""
        from kyas.factory.checks import Checker, store_checks

        sites = Sites(self._config.sites)
        sites.add_stored(self.site(session_id))
        session = self.sessions.get(session_id)
        known = self.sessions.samples(session_id)
        samples = [s for group in session.path_groups for s in verdicts.samples_of(group, known)]
        with self._pool() as pool:
            checker = Checker(self.job(session), sites, pool)
            checks = [
                checker.check(sample.url, self.sessions.document(sample))
                for sample in samples
                if not sample.problem
            ]
        self.sessions.change(session_id, partial(store_checks, "sandbox_results", checks))
        return checks

    def create(self, session_id: int) -> Crawler:
        """Create the indices and the crawler, which replaces the site's earlier one."""
        site = self.site(session_id)
        session = self.sessions.get(session_id)
        return self.crawlers.create(session, site, self.job(session))

    def job(self, session: FactorySession) -> Job:
        return load_job(session.job, self._config.domains)

    def _ready(self, session_id: int) -> FactorySession:
        session = self.sessions.get(session_id)
        if not session.discovery.finished:
            hint = f"`kyas factory discover {session_id}` resumes it"
            raise InputError(f"session {session_id} has not finished its discovery; {hint}")
        return session

    def _pool(self) -> AbstractContextManager[Pool | None]:
        pool = build_pool(self._config, self._store)
        return closing(pool) if pool else nullcontext()


def _chosen(session: FactorySession, group: str | None) -> list[PathGroup]:
    return [find_group(session, group)] if group else session.path_groups
