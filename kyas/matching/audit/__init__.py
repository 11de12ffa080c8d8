"""Checking entries by sample, and learning from people's labels."""
