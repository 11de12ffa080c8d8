"""The verdicts on a candidate."""
