"""Why a page was not rendered."""

from scrapy.exceptions import DownloadFailedError


class NoBrowserError(Exception):
    """Chromium is missing or does not start, so no page of this run can be rendered."""


class RenderingError(DownloadFailedError):
    """This page failed, and may succeed another time."""
