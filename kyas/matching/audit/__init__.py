"""Checks entries by sample, and learns from people's labels."""
