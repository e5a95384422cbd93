"""The dungeon: find the key, reach the door, stay ahead of the ghosts."""
