"""Where entries are sent. A plugin subclasses `Publisher`, in the entry point group
`kyas.publishers`."""

from kyas.publishing.publishers.base import (
    AccessError,
    Options,
    Publisher,
    RejectedError,
    Remote,
    Setup,
    UnavailableError,
)
from kyas.publishing.publishers.posts import Picture, Post

__all__ = [
    "AccessError",
    "Options",
    "Picture",
    "Post",
    "Publisher",
    "RejectedError",
    "Remote",
    "Setup",
    "UnavailableError",
]
