"""Gems: match three, with cascades, specials and puzzles."""
