"""Detects what kind of page a document is."""
