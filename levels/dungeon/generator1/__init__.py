"""Generator 1 of the classic dungeon. Frozen: any change here gives a seed another world.

It vets a level with its own ghosts and search, as they were at its release. Those that play uses,
in `systems/dungeon/`, are free to change.
"""
