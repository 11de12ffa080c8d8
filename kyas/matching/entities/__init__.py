"""Keeps the people and things that pages name, and merges the names of one entity."""
