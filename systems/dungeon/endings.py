"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.play import Ending, Status
from systems.play import end_game
from systems.world import World

# Frozen: released hashes cover these keys, which is why they are sentences.
_KEYS = {
    "escaped": "You burst out into the dawn, and the ghosts cannot follow.",
    "chaser": "The ghost caught you, and you had no potion.",
    "ambusher": "An ambusher cut you off, and you had no potion.",
    "sentry": "A sentry ran you down, and you had no potion.",
    "wraith": "A wraith drifted onto you, and you had no potion.",
    "poison": "The poison was too much for you.",
    "radioactivity": "The radioactivity was too much for you.",
    "sickness": "Radiation sickness wore you down.",
}
_WORDS = {
    "escaped": "You burst out into the dawn, and the ghosts cannot follow.",
    "chaser": "The ghost caught you, and you had no potion.",
    "ambusher": "An ambusher cut you off, and you had no potion.",
    "sentry": "A sentry ran you down, and you had no potion.",
    "wraith": "A wraith drifted onto you, and you had no potion.",
    "poison": "The poison was too much for you.",
    "radioactivity": "The radioactivity was too much for you.",
    "sickness": "Radiation sickness wore you down.",
}
_CAUSES = {key: cause for cause, key in _KEYS.items()}


def end(world: World, status: Status, cause: str) -> None:
    end_game(world, status, _KEYS[cause], words)


def words(world: World) -> str:
    return _WORDS[_CAUSES[world.one(Ending).cause]]
