"""Expeditions and dashes, generator 1. Frozen: any change here gives a seed another world.

That covers the data, apart from its `text` and `tier`, and the model of the ghosts that levels are
vetted by (`spots`, `field`, `ghosts`, `chase`). Hints and previews search that model too. Play
moves the ghosts by the systems in `systems/dungeon/expedition/ghosts/`.
"""
