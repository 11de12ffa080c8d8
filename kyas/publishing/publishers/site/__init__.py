"""Writes entries as a folder of pages that opens from disk."""

from kyas.publishing.publishers.site.pages import SiteWriter

__all__ = ["SiteWriter"]
