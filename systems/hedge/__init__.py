"""Hedge: a tower defence in which the player grows the maze."""
