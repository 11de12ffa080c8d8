"""Imports the records that people made, with which candidates are compared."""
