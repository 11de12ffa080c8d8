"""Turns records into points in time, queries them, and sends them to NATS."""
