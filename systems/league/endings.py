"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.grid import Position
from components.health import Health
from components.league import Field, Hero, Omen, Placed
from components.play import Ending, Status, Turn
from components.words import tr, tr_count
from systems.play import end_game
from systems.world import ROOT, World

# Frozen: released hashes cover these keys, which is why they are sentences.
_SCENARIO_KEY = "The scenario has been played to its end."  # English
_WON_KEY = "After {round} rounds, you are the last hero standing."  # English
_LOST_KEY = "You fell in round {round}, with {others} left standing."  # English


def end_scenario(world: World) -> None:
    end_game(world, "won", _SCENARIO_KEY, words)


def end_arena(world: World, status: Status) -> None:
    left, key = rivals_left(world), _WON_KEY if status == "won" else _LOST_KEY
    others = ("nobody", "1 rival", f"{left:,} rivals")[min(left, 2)]  # English
    end_game(world, status, key.format(round=world.one(Turn).number, others=others), words)


def words(world: World) -> str:
    if not world.has(ROOT, Field):
        return tr("The scenario has been played to its end.")
    round, left = world.one(Turn).number, rivals_left(world)
    if world.one(Ending).status == "won":
        return tr_count(
            "After {count} round, you are the last hero standing.",
            "After {count} rounds, you are the last hero standing.",
            round,
        )
    if not left:
        return tr("You fell in round {round}, with nobody left standing.", round=round)
    return tr_count(
        "You fell in round {round}, with {count} rival left standing.",
        "You fell in round {round}, with {count} rivals left standing.",
        left,
        round=round,
    )


def rivals_left(world: World) -> int:
    return sum(is_in_play(world, rival) for rival in world.ids(Hero)[1:])


def is_in_play(world: World, entity: int) -> bool:
    """Whether a hero is alive or waiting for a Spawner."""
    if world.get(entity, Health).points > 0:
        return True
    cell = world.get(entity, Position)
    return any(omen.angel == Placed("Spawner", cell.x, cell.y) for omen in world.column(Omen))
