"""The queries of the factory's sessions and crawlers."""
