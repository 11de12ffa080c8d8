"""One item pipeline a stage."""
