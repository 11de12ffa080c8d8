"""The queries of entries, records, deliveries and events."""
