"""Creates crawlers and their blueprints, and starts crawls in child processes."""

import os
import sys
import time
from collections.abc import Iterator, Mapping
from subprocess import DEVNULL, Popen

from sqlalchemy import Connection

from kyas.config import PREFIX, Config
from kyas.errors import InputError, NotFoundError, suggestion
from kyas.factory.configs import group_yaml
from kyas.factory.db import crawlers, surveys
from kyas.factory.db.crawlers import Crawler, CrawlerProgress, Status
from kyas.factory.models import Blueprint, CrawlerConfig, FactorySession, GroupBlueprint, PathGroup
from kyas.factory.sessions import Sessions, site_id
from kyas.jobs import Job
from kyas.jobs.group_checks import shapes_by_domain
from kyas.jobs.groups import AUTO, SKIP
from kyas.jobs.sites import Site
from kyas.store import Store

MAX_AGENT = 200  # characters


class Crawlers:
    """The stored crawlers, each named by its site's host or URL."""

    def __init__(self, store: Store, config: Config) -> None:
        self._store = store
        self._config = config

    def create(self, session: FactorySession, site: Site, job: Job) -> Crawler:
        from kyas.search.indexing.catalogue import EMBEDDED
        from kyas.search.indexing.indexer import Indexer

        crawler_id = session.source_domain
        indices = self.index_names(job)
        domains = [b.content_domain for b in _blueprints(session, site, job, indices, 0)]
        if domains and indices and self._config.search_enabled:
            # An update also sends the records that are stored, which shadow mode must not do.
            target = EMBEDDED if self._config.mode == "shadow" else None
            with Indexer(self._store, self._config, target, [job]) as indexer:
                indexer.update({_indices(job)[domain] for domain in domains}, final=False)

        def edit(db: Connection, stored: FactorySession) -> None:
            earlier = crawlers.get(db, crawler_id)
            since = earlier.created_at if earlier else time.time()
            slots = {b["objectID"]: b["agent_slot"] for b in earlier.blueprints} if earlier else {}
            blueprints = [
                blueprint.model_dump() | {"agent_slot": slots.get(blueprint.id)}
                for blueprint in _blueprints(session, site, job, indices, since)
            ]
            status: Status = "paused" if earlier and earlier.status == "paused" else "live"
            crawler = Crawler(
                crawler_id, job.name, session.job, session.id, status, since, site, blueprints
            )
            crawlers.put(db, crawler)
            stored.crawler_id = crawler_id
            for group in stored.path_groups:
                if group.blueprint:
                    group.blueprint.crawler_id = crawler_id
            surveys.log(db, session.id, f"Created the crawler of {crawler_id}")

        Sessions(self._store).change(session.id, edit)
        return self.get(crawler_id)

    def index_names(self, job: Job) -> dict[str, str]:
        """Return each content domain's index name on the search target."""
        from kyas.search.indexing.indexer import Indexer

        with Indexer(self._store, self._config) as indexer:
            return {domain: indexer.backend.alias(name) for domain, name in _indices(job).items()}

    def every(self) -> list[Crawler]:
        with self._store.read() as db:
            return crawlers.every(db)

    def get(self, name: str) -> Crawler:
        wanted = site_id(name)
        with self._store.read() as db:
            if crawler := crawlers.get(db, wanted):
                return crawler
        hint = suggestion(wanted, [crawler.id for crawler in self.every()])
        raise NotFoundError(f"{wanted}: no such crawler{hint or '; `kyas factory URL` makes one'}")

    def blueprints(self) -> list[Blueprint]:
        return [
            Blueprint.model_validate(blueprint | {"status": crawler.status})
            for crawler in self.every()
            for blueprint in crawler.blueprints
        ]

    def blueprint(self, blueprint_id: str) -> Blueprint:
        known = {blueprint.id: blueprint for blueprint in self.blueprints()}
        if blueprint_id in known:
            return known[blueprint_id]
        hint = suggestion(blueprint_id, known) or "; `kyas factory blueprints` lists them"
        raise NotFoundError(f"{blueprint_id[:100]!r}: no such blueprint{hint}")

    def set_agent(self, blueprint_id: str, agent: str | None) -> Blueprint:
        crawler_id = self.blueprint(blueprint_id).crawler_id
        valid = agent is None or (agent.strip() and agent.isprintable() and len(agent) <= MAX_AGENT)
        if not valid:
            raise InputError(f"an agent's name should be one line of 1 to {MAX_AGENT} characters")
        self._store.write(lambda db: crawlers.set_agent(db, crawler_id, blueprint_id, agent))
        return self.blueprint(blueprint_id)

    def set_status(self, name: str, status: Status) -> Crawler:
        """Set the status. Unless it is `live`, a running crawl soon stops; records stay."""
        crawler_id = self.get(name).id
        self._store.write(lambda db: crawlers.set_status(db, crawler_id, status))
        return self.get(crawler_id)

    def progress(self, name: str) -> CrawlerProgress:
        crawler = self.get(name)
        with self._store.read() as db:
            return crawlers.progress(db, self._store, crawler)

    def start(
        self, name: str, settings: Mapping[str, str] | None = None, stderr: int | None = DEVNULL
    ) -> Popen[bytes]:
        """Run `kyas crawl site` in a child process."""
        crawler = self.get(name)
        crawler.require_live()
        arguments = {"url": crawler.site.url}
        if not Sessions(self._store).get(crawler.session_id).trusted:
            arguments["trusted"] = "0"
        return spawn_crawl("site", arguments, self._config, settings, stderr)


def group_blueprint(
    group: PathGroup, site: Site, indices: Mapping[str, str]
) -> GroupBlueprint | None:
    rule = site.groups.get(group.pattern)
    if rule is None or rule.domain == SKIP:
        return None
    return GroupBlueprint(
        index_name=indices.get(rule.domain),
        record_extractor=group_yaml(site, group.pattern),
        crawler_config=CrawlerConfig(
            render_java_script=site.render == "always",
            rate_limit=round(1 / site.delay, 3) if site.delay else 0,
            paths_to_match=[group.pattern],
        ),
    )


def _indices(job: Job) -> dict[str, str]:
    from kyas.search.layout import layouts_of

    layouts = layouts_of(job)
    return {d: layouts[shape][0] for d, shape in shapes_by_domain(job).items() if shape in layouts}


def _blueprints(
    session: FactorySession, site: Site, job: Job, indices: Mapping[str, str], since: float
) -> Iterator[Blueprint]:
    """Yield a blueprint for each domain that is set, or detected in an `auto` group."""
    detected = {group.pattern: group.detected_domain for group in session.path_groups}
    domains = {
        pattern: detected.get(pattern) if rule.domain == AUTO else rule.domain
        for pattern, rule in site.groups.items()
    }
    host = session.source_domain
    for domain, name in shapes_by_domain(job).items():
        shape = job.shapes[name]
        if patterns := [pattern for pattern in domains if domains[pattern] == domain]:
            tuning = shape.search
            yield Blueprint(
                id=f"{host}:{domain}",
                crawler_id=host,
                content_domain=domain,
                index_name=indices.get(domain),
                source_domain=host,
                path_groups=patterns,
                schema_org_types=shape.schema_types,
                record_extractor_path=f"crawlers/{host}.yaml",
                algolia_config={
                    "searchable": tuning.searchable if tuning else [],
                    "customRanking": tuning.ranking if tuning else [],
                    "facets": tuning.facets if tuning else [],
                },
                created_at=since,
            )


def spawn_crawl(
    spider: str,
    arguments: Mapping[str, str],
    config: Config,
    settings: Mapping[str, str] | None,
    stderr: int | None,
) -> Popen[bytes]:
    """Start a spider in a child process. `config` goes in its environment, to hide passwords."""
    command = [sys.executable, "-P", "-m", "kyas.cli.main", "crawl", spider]
    for name, value in arguments.items():
        command += ["-a", f"{name}={value}"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}  # we may be in an egg
    environment.setdefault("MALLOC_ARENA_MAX", "1")  # or glibc keeps freed memory for each thread
    for name, value in config:
        if name in config.model_fields_set:
            environment[PREFIX + name.upper()] = _env_value(value)
    for name, value in (settings or {}).items():
        if name.startswith(PREFIX):
            environment[name] = value
        else:
            command += ["-s", f"{name}={value}"]
    return Popen(command, env=environment, stdin=DEVNULL, stdout=DEVNULL, stderr=stderr)


def _env_value(value: object) -> str:
    if value is None:
        return ""
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
