"""How an expedition ends: the key that its world holds, and the words that a player reads."""

from components.dungeon import DungeonOptions
from components.dungeon_expedition import Deeds
from components.play import Ending, Status
from systems.dungeon.level import player_of
from systems.health import is_alive
from systems.play import end_game
from systems.world import World

_WORDS = {
    "escaped": "You burst out into the dawn, and the dark breaks on the threshold behind you.",
    "chaser": "A ghost ran you to ground.",
    "ambusher": "An ambusher cut you off.",
    "sentry": "A sentry ran you down.",
    "wraith": "A wraith drifted through you.",
    "hound": "A hound heard you running.",
    "ram": "You stood in a ram's way.",
    "wailer": "A wail put out your lantern.",
    "ox": "The Ox trampled you.",
    "widow": "The Widow caught up at last.",
    "king": "The Hollow King's dark closed over you.",
    "twin": "You crossed the Twin's path.",
    "bellringer": "The Bellringer tolled for you.",
    "gorgon": "The Gorgon's gaze turned you to stone.",
    "mason": "The Mason's rock came down on you.",
    "rider": "The Pale Rider took you.",
    "wyrm": "The Wyrm closed its coils.",
    "frost": "You stayed too long, and the frost took you.",
    "poison": "The poison was too much for you.",
}
_DASHED = "You dash out into the dawn, and the ghosts cannot follow."


def judge(world: World) -> None:
    if not is_alive(world, player_of(world)):
        end(world, "lost", world.one(Deeds).cause)


def end(world: World, status: Status, cause: str) -> None:
    end_game(world, status, cause, words)


def words(world: World) -> str:
    cause = world.one(Ending).cause
    is_dash = world.one(DungeonOptions).mode == "dash"
    return _DASHED if cause == "escaped" and is_dash else _WORDS[cause]
