"""Reads pages ahead of the stages, in a second process."""
