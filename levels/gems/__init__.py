"""Boards of Gems: lines and swaps, dealing, board files, and the puzzles."""
