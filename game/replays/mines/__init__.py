"""Minesweeper replays: AVF, RMV, EVF and RAWVF files, and the pointer of a game played here."""
