"""The queries of seed sources and of wanted subjects."""
