"""From accepted facts to entries."""
