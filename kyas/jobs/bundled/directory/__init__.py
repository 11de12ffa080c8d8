"""Companies from directories and from their own sites."""
