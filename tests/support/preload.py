"""What the processes of `tests.support.cli` find imported."""

import gc
from importlib import import_module

for name in (
    "alembic.command",
    "kyas.addon",
    "kyas.cmdline",
    "kyas.extensions.progress",
    "kyas.scheduler",
    "scrapy.core.downloader.handlers.http11",
    "sqlalchemy.dialects.postgresql.psycopg",
):
    import_module(name)
gc.freeze()
