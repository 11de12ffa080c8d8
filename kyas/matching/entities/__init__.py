"""Things that pages speak of: their names, and when two names are one thing."""
