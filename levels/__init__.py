"""Seed and options in, plain layout out. Nothing here knows a world."""
