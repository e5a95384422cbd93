"""Reviewing a run: its moves are rated by its game, and the rest is the same for all."""
