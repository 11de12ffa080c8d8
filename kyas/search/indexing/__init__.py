"""Builds search indices and keeps them current."""
