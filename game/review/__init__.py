"""Reviewing a run. Each game rates its own moves, and this package sums up the ratings."""
