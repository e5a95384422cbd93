"""What a screen reader is told: each screen's controls and text, and what happens in a game."""
