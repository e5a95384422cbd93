"""Everything that imports arcade or pyglet."""
