"""Finds the people, sites and topics that a record names."""
