"""Matches records field by field, such as a directory's companies."""
