"""Judges whether a page is on a job's topic."""
