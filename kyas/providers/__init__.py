"""Outside services, behind fail-over, breakers, a budget and a cache that all workers share."""

from kyas.providers.answers import Answer, Tool, ToolCall
from kyas.providers.base import BadReplyError, ExhaustedError
from kyas.providers.pool import Pool, build_pool
from kyas.providers.settings import ProviderSettings

__all__ = [
    "Answer",
    "BadReplyError",
    "ExhaustedError",
    "Pool",
    "ProviderSettings",
    "Tool",
    "ToolCall",
    "build_pool",
]
