"""Scrapy's `crawl`, with one-line errors and an exit status that tells a failed run."""

from __future__ import annotations

import asyncio
import logging
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

from scrapy.commands import crawl
from scrapy.crawler import AsyncCrawlerProcess, Crawler
from scrapy.exceptions import UsageError
from scrapy.settings import Settings

from kyas.cli.base import collect_garbage_seldom, name_program
from kyas.cli.logs import plain_setting, route_logs
from kyas.errors import InputError, StoreError, describe, suggestion
from kyas.extraction.prefetch.launch import UNPACED, launch_ahead


class Command(crawl.Command):
    # The funnel and the summary take the place of Scrapy's log, unless that goes to a file.
    default_settings: ClassVar[dict[str, Any]] = {"LOG_LEVEL": "WARNING"}
    _started: Crawler | None = None

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        name_program(parser)

    def process_options(self, args: list[str], opts: Namespace) -> None:
        super().process_options(args, opts)
        assert self.settings
        _get_ahead(args, self.settings)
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
            self.exitcode, failure = 2 if isinstance(error, InputError) else 1, str(error)
        except Exception as error:
            failure = describe(error)
            raise
        finally:
            if failure:
                print(f"error: {failure}", file=sys.stderr)
                self.exitcode = self.exitcode or 1
            if "_job" in opts.spargs:
                self._note_exit(args[0], opts.spargs, failure)

    def _note_exit(self, spider: str, arguments: dict[str, str], failure: str | None) -> None:
        """Scrapyd, whose arguments these are, forgets the exit status."""
        from kyas.cli.scrapyd import note_exit
        from kyas.crawler.launches import Launch
        from kyas.crawler.storage import get_run

        assert self.settings
        run = get_run.if_built(self._started) if self._started else None
        run_id = run.id if run else None
        launch = Launch(
            arguments["_job"], spider, arguments.get("_version"), run_id, self.exitcode, failure
        )
        home = Path(plain_setting(self.settings, "KYAS_HOME") or ".kyas")
        note_exit(launch, home, plain_setting(self.settings, "KYAS_DATABASE_URL"))

    def _crawl(self, name: str, arguments: dict[str, str]) -> str | None:
        from kyas.crawler.internals import create_crawler

        process = self.crawler_process
        if not isinstance(process, AsyncCrawlerProcess):
            raise InputError("TWISTED_REACTOR: KYAS needs the asyncio reactor, Scrapy's default")
        if name not in (known := process.spider_loader.list()):
            hint = suggestion(name, known) or f"; there are {', '.join(sorted(known))}"
            raise InputError(f"{name}: no such spider{hint}")
        crawler = self._started = create_crawler(self, name)
        task: asyncio.Task[None] = process.crawl(crawler, **arguments)
        process.start()
        if not task.done() or task.cancelled():
            return None
        task.result()
        return _failure(crawler)


def _get_ahead(spiders: list[str], settings: Settings) -> None:
    """Shortens the start, by what is best done before the spiders are imported."""
    collect_garbage_seldom()
    if spiders in (["site"], ["focused"]) and not plain_setting(settings, "KYAS_READER_ENABLED"):
        with suppress(ValueError):  # the add-on says what is wrong with it
            if settings.getfloat("DOWNLOAD_DELAY") < UNPACED:
                launch_ahead()
    import_module("scrapy.core.downloader.contextfactory")  # it searches all loaded modules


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
