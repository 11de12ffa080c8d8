"""Where indices are kept. A plugin subclasses `Target`, in the entry point group `kyas.search`."""

from kyas.publishing.publishers import AccessError, RejectedError, UnavailableError
from kyas.search.targets.base import Found, Index, Match, Setup, Target

__all__ = [
    "AccessError",
    "Found",
    "Index",
    "Match",
    "RejectedError",
    "Setup",
    "Target",
    "UnavailableError",
]
