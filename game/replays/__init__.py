"""Replay files that other programs read and write. Each game that has some has a package here."""
