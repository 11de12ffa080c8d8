"""Keeps all state, in a database and in blobs.

A function that takes a connection is one step of a transaction, which `Store.write` runs."""

from kyas.store.store import Store

__all__ = ["Store"]
