"""Downloader middlewares, and the spider middleware `pages`."""
