"""Reads the cells of a spreadsheet as a person sees them."""
