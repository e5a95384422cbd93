"""A run on screen: its clock, animator, autosave and race, and the base of every view."""
