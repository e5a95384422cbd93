"""The nine wardens of generator 2. `turn.py` lists their systems."""
