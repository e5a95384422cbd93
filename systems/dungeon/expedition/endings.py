"""How an expedition ends: the key that its world holds, and the words that a player reads."""

from components.dungeon import DungeonOptions
from components.dungeon_expedition import Deeds
from components.play import Ending, Status
from components.words import tr
from systems.dungeon.level import player_of
from systems.health import is_alive
from systems.play import end_game
from systems.world import World

_WORDS = {
    "escaped": tr("You burst out into the dawn, and the dark breaks on the threshold behind you."),
    "chaser": tr("A ghost ran you to ground."),
    "ambusher": tr("An ambusher cut you off."),
    "sentry": tr("A sentry ran you down."),
    "wraith": tr("A wraith drifted through you."),
    "hound": tr("A hound heard you running."),
    "ram": tr("You stood in a ram's way."),
    "wailer": tr("A wail put out your lantern."),
    "ox": tr("The Ox trampled you."),
    "widow": tr("The Widow caught up at last."),
    "king": tr("The Hollow King's dark closed over you."),
    "twin": tr("You crossed the Twin's path."),
    "bellringer": tr("The Bellringer tolled for you."),
    "gorgon": tr("The Gorgon's gaze turned you to stone."),
    "mason": tr("The Mason's rock came down on you."),
    "rider": tr("The Pale Rider took you."),
    "wyrm": tr("The Wyrm closed its coils."),
    "frost": tr("You stayed too long, and the frost took you."),
    "poison": tr("The poison was too much for you."),
}
_DASHED = tr("You dash out into the dawn, and the ghosts cannot follow.")


def judge(world: World) -> None:
    if not is_alive(world, player_of(world)):
        end(world, "lost", world.one(Deeds).cause)


def end(world: World, status: Status, cause: str) -> None:
    end_game(world, status, cause, words)


def words(world: World) -> str:
    cause = world.one(Ending).cause
    is_dash = world.one(DungeonOptions).mode == "dash"
    return _DASHED if cause == "escaped" and is_dash else _WORDS[cause]
