"""Holds the queries of index builds."""
