"""Matching for records that are compared field by field, such as a directory's companies."""
