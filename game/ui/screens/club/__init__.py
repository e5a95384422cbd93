"""The player's club: joining it, its dialog, and its news."""
