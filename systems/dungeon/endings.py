"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.play import Ending, Status
from components.words import tr
from systems.play import end_game
from systems.world import World

# Frozen: released hashes cover these keys, which is why they are sentences.
_KEYS = {
    "escaped": "You burst out into the dawn, and the ghosts cannot follow.",  # English
    "chaser": "The ghost caught you, and you had no potion.",  # English
    "ambusher": "An ambusher cut you off, and you had no potion.",  # English
    "sentry": "A sentry ran you down, and you had no potion.",  # English
    "wraith": "A wraith drifted onto you, and you had no potion.",  # English
    "poison": "The poison was too much for you.",  # English
    "radioactivity": "The radioactivity was too much for you.",  # English
    "sickness": "Radiation sickness wore you down.",  # English
}
_WORDS = {
    "escaped": tr("You burst out into the dawn, and the ghosts cannot follow."),
    "chaser": tr("The ghost caught you, and you had no potion."),
    "ambusher": tr("An ambusher cut you off, and you had no potion."),
    "sentry": tr("A sentry ran you down, and you had no potion."),
    "wraith": tr("A wraith drifted onto you, and you had no potion."),
    "poison": tr("The poison was too much for you."),
    "radioactivity": tr("The radioactivity was too much for you."),
    "sickness": tr("Radiation sickness wore you down."),
}
_CAUSES = {key: cause for cause, key in _KEYS.items()}


def end(world: World, status: Status, cause: str) -> None:
    end_game(world, status, _KEYS[cause], words)


def words(world: World) -> str:
    return _WORDS[_CAUSES[world.one(Ending).cause]]
