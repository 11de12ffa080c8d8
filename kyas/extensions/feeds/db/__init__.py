"""The queries of the feeds."""
