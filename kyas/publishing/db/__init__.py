"""Holds the queries of entries, records, deliveries and events."""
