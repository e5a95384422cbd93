"""The Great Magician's log, reworded for a person. Its own lines are a frozen file format."""

import re

from components.league import CLASSES, PLAYER

_HERO = rf"((?:{'|'.join(CLASSES.values())}) \d+)"
_WORDINGS = (  # a pattern, its wording, and the colour
    (r"~~ Round (\d+) ~~", r"Round \1", "amber"),
    (r"~~ Results ~~", "At the end", "amber"),
    (rf"Player {_HERO} was killed by an angel", r"An angel struck \1 down.", "rose"),
    (rf"Player {_HERO} was killed by {_HERO}", r"\2 killed \1.", "rose"),
    (rf"Player {_HERO} was brought to life by an angel", r"\1 rose again.", "moon"),
    (rf"{_HERO} reached level (\d+)", r"\1 reached level \2.", "violet"),
    (r"Angel (\w+) was spawned at (\d+) (\d+)", r"\1 landed in row \2, column \3.", "muted"),
    (rf"(\w+) helped {_HERO}", r"\1 helped \2.", "sprout"),
    (rf"(\w+) hit {_HERO}", r"\1 hit \2.", "ember"),
)


def worded(log: tuple[str, ...], index: int, heroes: int, is_arena: bool) -> tuple[str, str]:
    """A line of the log in plain words, and its colour. In the arena the player's hero is "you"."""
    line = log[index]
    for pattern, wording, colour in _WORDINGS:
        if match := re.fullmatch(pattern, line):
            text = match.expand(wording)
            if is_arena:
                text = re.sub(rf"(?:{'|'.join(CLASSES.values())}) {PLAYER}\b", "you", text)
            return text[0].upper() + text[1:], colour
    kind, *figures = line.split()  # a result: the log ends with one for each hero
    name = f"{CLASSES[kind]} {heroes - (len(log) - index)}"
    if figures == ["dead"]:
        return f"{name} is dead.", "muted"
    return f"{name}: level {figures[0]}, {int(figures[2]):,} health.", "text"
