"""Dungeon levels: generated from a seed, or read from a board file."""
