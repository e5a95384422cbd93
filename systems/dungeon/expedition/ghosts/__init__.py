"""The ghosts and wardens of an expedition. `turn.py` lists their systems, in order."""
