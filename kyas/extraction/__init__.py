"""From a document to candidates, each value with its quote."""
