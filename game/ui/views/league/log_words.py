"""The Great Magician's log, reworded for a person. Its own lines are a frozen file format."""

import re

from components.league import CLASSES, PLAYER
from components.words import tr
from systems.league.names import ANGEL_NAMES, hero_name

_KINDS = {name: kind for kind, name in CLASSES.items()}
_HERO = re.compile(rf"({'|'.join(_KINDS)}) (\d+)")


def worded(log: tuple[str, ...], index: int, heroes: int, is_arena: bool) -> tuple[str, str]:
    """A line of the log in plain words, and its colour. In the arena the player's hero is "you"."""
    line = log[index]
    if named := [(_KINDS[kind], int(number)) for kind, number in _HERO.findall(line)]:
        names = ["" if is_arena and hero[1] == PLAYER else hero_name(*hero) for hero in named]
        return _about_hero(line.split(), *names)
    match line.split():
        case ["~~", _, round, "~~"]:
            return tr("Round {round}", round=int(round)), "amber"
        case ["~~", _, "~~"]:
            return tr("At the end"), "amber"
        case [_, angel, "was", "spawned", "at", row, column]:
            return tr(
                "{angel} landed in row {row}, column {column}.",
                angel=ANGEL_NAMES[angel],
                row=row,
                column=column,
            ), "muted"
    kind, *figures = line.split()  # a result: the log ends with one for each hero
    name = hero_name(kind, heroes - (len(log) - index))
    if figures == ["dead"]:
        return tr("{name} is dead.", name=name), "muted"
    return tr(
        "{name}: level {level}, {health} health.",
        name=name,
        level=figures[0],
        health=int(figures[2]),
    ), "text"


def _about_hero(words: list[str], name: str, killer: str | None = None) -> tuple[str, str]:
    """Reword a line that names a hero. The player's name is ""."""
    match words:
        case [*_, "killed", "by", "an", "angel"]:
            return tr("An angel struck {name} down.", name=name) if name else tr(
                "An angel struck you down."
            ), "rose"
        case [*_, "killed", "by", _, _] if not name:
            return tr("{killer} killed you.", killer=killer), "rose"
        case [*_, "killed", "by", _, _]:
            return tr("{killer} killed {name}.", killer=killer, name=name) if killer else tr(
                "You killed {name}.", name=name
            ), "rose"
        case [*_, "reached", "level", level]:
            return tr("{name} reached level {level}.", name=name, level=level) if name else tr(
                "You reached level {level}.", level=level
            ), "violet"
        case [visitor, "helped", *_]:
            angel = ANGEL_NAMES[visitor]
            return tr("{angel} helped {name}.", angel=angel, name=name) if name else tr(
                "{angel} helped you.", angel=angel
            ), "sprout"
        case [visitor, "hit", *_]:
            angel = ANGEL_NAMES[visitor]
            return tr("{angel} hit {name}.", angel=angel, name=name) if name else tr(
                "{angel} hit you.", angel=angel
            ), "ember"
    return tr("{name} rose again.", name=name) if name else tr("You rose again."), "moon"
