"""Tactics' battle generator, with the numbers of its units and abilities.

The whole package is frozen: a change to any of it could change which battle a seed gives.
"""
