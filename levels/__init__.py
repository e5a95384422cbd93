"""Seed and options in, plain layout out. Nothing here knows a world."""

import components.old_names  # noqa: F401  (its hook imports the modules that have moved)
