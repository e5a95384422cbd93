"""Comparing runs: which is the better, and who is ahead in a race."""
