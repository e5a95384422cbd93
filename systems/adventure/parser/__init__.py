"""Turns a typed line into moves. It reads the world, and never changes it."""
