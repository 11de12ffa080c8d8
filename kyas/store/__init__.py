"""The database and the blob folder. A function here that takes a connection is one step of a
transaction; `Store.write` runs such steps."""

from kyas.store.store import Store

__all__ = ["Store"]
