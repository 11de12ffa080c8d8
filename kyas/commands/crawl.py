"""Scrapy's `crawl`, with one-line errors and an exit status that shows a failed run."""

import asyncio
import logging
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from scrapy.commands import crawl
from scrapy.crawler import AsyncCrawlerProcess, Crawler
from scrapy.exceptions import UsageError
from scrapy.settings import Settings

from kyas.cli.base import collect_garbage_seldom, eprint, name_program
from kyas.cli.logs import plain_setting, route_logs
from kyas.errors import InputError, StoreError, describe, disk_fault, suggestion_or_choices
from kyas.extraction.prefetch.launch import UNPACED, launch_ahead


class Command(crawl.Command):
    # The progress display and the summary replace Scrapy's log, unless that goes to a file.
    default_settings: ClassVar[dict[str, Any]] = {"LOG_LEVEL": "WARNING"}
    settings: Settings
    _started: Crawler | None = None

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        name_program(parser)

    def process_options(self, args: list[str], opts: Namespace) -> None:
        super().process_options(args, opts)
        _speed_up_start(args, self.settings)
        if self.settings["LOG_FILE"]:
            self.settings.set("LOG_LEVEL", "INFO", "command")
        else:
            logging.getLogger("kyas.failure").addFilter(lambda _: False)
        route_logs(self.settings, opts.spargs.get("_job"))

    def run(self, args: list[str], opts: Namespace) -> None:
        if len(args) != 1:
            raise UsageError("name one spider, and give its arguments as -a NAME=VALUE")
        failure = None
        try:
            failure = self._crawl(args[0], opts.spargs)
        except (InputError, StoreError) as error:
            self.exitcode = 2 if isinstance(error, InputError) else 1
            failure = str(error)
        except Exception as error:
            failure = disk_fault(error) or describe(error)
            if not disk_fault(error):
                raise
        finally:
            if failure:
                eprint(f"error: {failure}")
                self.exitcode = self.exitcode or 1
            if "_job" in opts.spargs:
                self._record_exit(args[0], opts.spargs, failure)

    def _record_exit(self, spider: str, arguments: dict[str, str], failure: str | None) -> None:
        """Store the exit status of a Scrapyd job, because Scrapyd does not keep it."""
        from kyas.cli.scrapyd import record_exit
        from kyas.crawler.launches import Launch
        from kyas.crawler.storage import get_run

        run = get_run.if_built(self._started) if self._started else None
        run_id = run.id if run else None
        launch = Launch(
            arguments["_job"], spider, arguments.get("_version"), run_id, self.exitcode, failure
        )
        home = Path(plain_setting(self.settings, "KYAS_HOME") or ".kyas")
        record_exit(launch, home, plain_setting(self.settings, "KYAS_DATABASE_URL"))

    def _crawl(self, name: str, arguments: dict[str, str]) -> str | None:
        from kyas.crawler.internals import create_crawler

        process = self.crawler_process
        if not isinstance(process, AsyncCrawlerProcess):
            raise InputError("TWISTED_REACTOR: KYAS needs the asyncio reactor, Scrapy's default")
        spiders = sorted(process.spider_loader.list())
        if name not in spiders:
            raise InputError(f"{name}: no such spider{suggestion_or_choices(name, spiders)}")
        crawler = self._started = create_crawler(self, name)
        task: asyncio.Task[None] = process.crawl(crawler, **arguments)
        process.start()
        if not task.done() or task.cancelled():
            return None
        task.result()
        return _failure(crawler)


def _speed_up_start(spiders: list[str], settings: Settings) -> None:
    """Do the start-up work that is fastest before the spiders are imported."""
    from kyas.crawler.internals import import_tls_early

    collect_garbage_seldom()
    if spiders in (["site"], ["focused"]) and not plain_setting(settings, "KYAS_READER_ENABLED"):
        with suppress(ValueError):  # the add-on reports a wrong delay
            if settings.getfloat("DOWNLOAD_DELAY") < UNPACED:
                launch_ahead()
    import_tls_early()


def _failure(crawler: Crawler) -> str | None:
    from kyas.crawler.tasks import get_tasks

    tasks = get_tasks(crawler)
    if tasks.end_reason == "start_error":
        return "the spider could not read its start; see the log"
    if isinstance(tasks.failure, InputError):
        raise tasks.failure
    if tasks.failure:
        return str(tasks.failure)
    return getattr(crawler.spider, "failure", None)
