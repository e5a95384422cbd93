"""Lights: put out every lantern."""
