"""The errors of downloads, and their causes in plain words."""

from scrapy import exceptions
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadFailedError
from scrapy.utils.misc import load_object

from kyas.errors import describe

_TOO_LARGE = "larger than DOWNLOAD_MAXSIZE"
_PLAIN_WORDS: dict[type[Exception], str] = {
    exceptions.CannotResolveHostError: "no such host name",
    exceptions.DownloadCancelledError: _TOO_LARGE,
    exceptions.DownloadConnectionRefusedError: "connection refused",
    exceptions.DownloadTimeoutError: "timed out",
    exceptions.ResponseDataLossError: "the reply was cut short",
}


class RefusedError(exceptions.IgnoreRequest):
    """A rule forbids the request, so a retry is of no use."""

    def __init__(self, reason: str, url: str) -> None:
        super().__init__(reason)
        self.url = url


def explain(error: BaseException) -> str:
    """Return why a download failed, as it is stored and shown."""
    if words := _PLAIN_WORDS.get(type(error)):  # type: ignore[arg-type]
        return words
    text = str(error)
    if isinstance(error, RenderingError):
        return text
    if "max size" in text or "DOWNLOAD_MAXSIZE" in text:
        return _TOO_LARGE
    if "Could not open CONNECT tunnel" in text:
        return "the proxy refused the connection"
    if "certificate verify failed" in text or "VerificationError" in text:
        return "its TLS certificate could not be verified"
    if "ConnectionDone" in text or "ConnectionLost" in text:
        return "the connection was closed"
    return text[:300] if isinstance(error, exceptions.IgnoreRequest) and text else describe(error)


def transient_errors(crawler: Crawler) -> tuple[type[Exception], ...]:
    return tuple(load_object(error) for error in crawler.settings.getlist("RETRY_EXCEPTIONS"))


class NoBrowserError(Exception):
    """Chromium is missing or does not start, so no page of this run can be rendered."""


class RenderingError(DownloadFailedError):
    """This page failed, and may succeed another time."""
