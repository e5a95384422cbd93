"""Memory. Start at `rules.py`."""
