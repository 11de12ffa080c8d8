"""The queries of subjects, decisions, labels and entities."""
