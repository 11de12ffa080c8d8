"""The dashboard and the HTTP API. Routes call the same library as the commands."""
