"""Turns a document into candidates, in which each value keeps its quote."""
