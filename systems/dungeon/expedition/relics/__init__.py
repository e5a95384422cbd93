"""The relics that act: a small system each. `phases.py` says when in a turn each one runs."""
