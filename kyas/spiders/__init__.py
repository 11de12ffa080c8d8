"""The spiders. `focused`, `site` and `archive` run a job; the others fetch for a command."""
