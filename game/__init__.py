"""The application: playthroughs, codes, storage, the command line and the window."""

import components.old_names  # noqa: F401  (its hook imports the modules that have moved)

__version__ = "1.0.0"
