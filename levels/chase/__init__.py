"""Chase's mazes, and the ways through them."""
