"""Which records are about the same subject."""
