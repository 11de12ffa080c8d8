"""Each stage loads a record, calls the logic below it and stores the result."""
