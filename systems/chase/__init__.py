"""Chase: a maze, its sparks and four ghosts, in real time."""
