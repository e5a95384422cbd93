"""Expeditions and dashes, generator 2. Frozen: any change here gives a seed another world.

It keeps the carvers, set pieces, omens, perils and ordinary ghosts of generator 1, in
`levels/dungeon/expedition/`. It adds nine wardens, and lays each level out as a journey. Only the
`text` and `tier` of the data are free.
"""
