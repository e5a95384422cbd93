"""Achievements, worked out by replaying recorded runs. Each game's `records.py` lists its own."""
