"""Fills a shape's properties from a page, each from the cheapest layer that has it."""
