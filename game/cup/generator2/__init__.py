"""The second generator of cups. All of it is frozen: its kinds, their worlds and their pars.

`kinds.py` lists the kinds of round, and `week.py` picks a cup's five. A module for each game makes
its rounds' worlds and works out their pars, by a measure or by a reference player of its own. None
uses a game's hints, which are free to change.
"""
