"""The settings, key bindings, and the switches of each game."""
