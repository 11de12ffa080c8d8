"""Scores waiting URLs by how likely they are to be on topic."""
