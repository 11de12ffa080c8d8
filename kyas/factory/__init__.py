"""Makes a crawler from a URL: it finds, groups and samples pages, and writes a site config."""

from kyas.factory.factory import Factory

__all__ = ["Factory"]
