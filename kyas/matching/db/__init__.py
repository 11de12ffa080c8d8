"""Holds the queries on subjects, decisions, labels and entities."""
