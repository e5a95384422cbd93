"""Expeditions and dashes, generator 1. Frozen: any change here gives a seed another world.

That covers the data, and the chase (`spots`, `field`, `ghosts`, `chase`), because levels are vetted
by it. Revision 1 of the rules plays by the same chase, so it is written once. A later revision that
changes a ghost puts its own in `systems/`. Only the `text` and `tier` of the data are free.
"""
