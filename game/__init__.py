"""The application: playthroughs, codes, storage, the command line and the window."""

__version__ = "1.0.0"
