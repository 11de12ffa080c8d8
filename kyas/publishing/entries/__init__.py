"""Writes an entry from the accepted facts of its subject."""
