"""A run's log, and the means of going back in it."""

from components.old_names import keep_old_names

keep_old_names(__name__)
