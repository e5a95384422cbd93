"""Reviewing a run, practising from it, and how accuracy has gone over time."""
