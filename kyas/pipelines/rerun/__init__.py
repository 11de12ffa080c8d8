"""Takes stored pages and decisions through the stages again."""
