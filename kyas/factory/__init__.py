"""From one URL to a crawler: discovery, path groups, samples, a site config and its tests."""

from kyas.factory.factory import Factory

__all__ = ["Factory"]
