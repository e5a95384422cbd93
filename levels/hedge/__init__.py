"""Hedge's gardens and waves, with the numbers of its shapes, lanterns and ghosts.

All but `board.py` is frozen: a change to any of it could change what a seed gives.
"""
