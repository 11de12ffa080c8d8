"""What kind of page a document is."""
