"""The adventure's level file, `levels/adventure.toml`, and what a seed makes of it."""
