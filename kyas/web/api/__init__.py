"""The routes under /api/. Their docstrings are published in /api/openapi.json."""
