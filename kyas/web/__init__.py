"""The dashboard and the HTTP API. Their routes call the same library as the commands."""
