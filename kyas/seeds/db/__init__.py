"""The database queries of seed sources."""
