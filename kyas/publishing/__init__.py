"""Composes entries from accepted facts, and delivers, exports and curates them."""
