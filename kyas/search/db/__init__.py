"""The queries of index builds."""
