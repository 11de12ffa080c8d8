"""The routes under /api/: a module with a `router` for each kind of thing."""
