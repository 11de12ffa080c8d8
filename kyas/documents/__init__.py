"""Parsing: pages, URLs, sitemaps, feeds and archives."""
