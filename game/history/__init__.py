"""A run's log, and the means of going back in it."""
