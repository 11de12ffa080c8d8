"""From one URL to a crawler: discovery, path groups, samples, a site config and its tests."""

from kyas.factory.factory import Factory
from kyas.factory.sessions import UnknownError

__all__ = ["Factory", "UnknownError"]
