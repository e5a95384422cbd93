"""Recorded runs, their statistics, and achievements."""
