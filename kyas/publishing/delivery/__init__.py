"""Sends entries to a library through its publisher."""
