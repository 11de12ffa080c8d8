"""Writes the feed files of other people's spiders without a buffer."""

from io import BufferedWriter
from typing import IO, cast

from scrapy import Spider
from scrapy.extensions.feedexport import FileFeedStorage


class UnbufferedFileStorage(FileFeedStorage):
    """Loses no items in a kill, as a finished request is not repeated."""

    def open(self, spider: Spider) -> IO[bytes]:
        return cast("IO[bytes]", cast("BufferedWriter", super().open(spider)).detach())
