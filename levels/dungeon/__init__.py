"""Dungeon levels: generated from a seed, or read from a board file.

`layout.py` and `ground.py` are geometry, which generators and rules share: they must not change.
"""
