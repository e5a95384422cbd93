"""League Tactics in the window."""
