"""The dashboard: a module with a `router` for each page. They call the routes of the API."""
