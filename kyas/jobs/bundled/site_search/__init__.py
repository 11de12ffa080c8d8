"""The articles of one site."""
