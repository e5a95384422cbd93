"""The dungeon's expeditions and dashes. `rules.py` is the front page."""
