"""What the processes of `tests.support.cli` find imported and built."""

import gc
from importlib import import_module

from scrapy.settings import Settings
from scrapy.utils.misc import load_object, walk_modules_iter

from kyas.addon import COMPONENTS
from kyas.documents.language import detect_language
from kyas.extraction.page_reader import PageReader
from kyas.jobs import load_job
from kyas.jobs.sites import Sites
from kyas.matching.encoder import Encoder

for package in ("kyas.commands", "kyas.spiders", "kyas.pipelines", "scrapy.commands"):
    list(walk_modules_iter(package))
for kind, own in COMPONENTS.items():
    for path in (*own, *Settings().getwithbase(kind)):
        load_object(path)
for name in (
    "alembic.command",
    "kyas.cli.main",
    "kyas.extensions.feeds",
    "scrapy.core.downloader.handlers.http11",
    "sqlalchemy.dialects.postgresql.psycopg",
    "tldextract",
    "warcio",
):
    import_module(name)
for job in ("directory", "site-search"):
    load_job(job)
PageReader(pdbi := load_job("pdbi"), Sites(), None)
Encoder(pdbi)
detect_language("The model is loaded on first use.")
gc.freeze()
