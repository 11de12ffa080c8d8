"""Records as points in time: made from their shape, queried, and sent to NATS."""
