"""Friends' standings and runs, and reading a pasted chat."""
