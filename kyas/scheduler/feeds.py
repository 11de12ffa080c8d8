"""Feeds that keep up with the frontier."""

from __future__ import annotations

from io import BufferedWriter
from typing import IO, cast

from scrapy import Spider
from scrapy.extensions.feedexport import FileFeedStorage


class UnbufferedFileStorage(FileFeedStorage):
    """A request that is done is not repeated, so a kill must find none of its items in a buffer."""

    def open(self, spider: Spider) -> IO[bytes]:
        return cast("IO[bytes]", cast("BufferedWriter", super().open(spider)).detach())
