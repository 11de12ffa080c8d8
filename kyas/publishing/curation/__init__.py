"""Applies a curator's labels, corrections and retractions, and explains entries."""
