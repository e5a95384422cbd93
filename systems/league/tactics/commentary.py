"""Tells the player what each phase of a move changed, and ends that phase's beat."""

from components.league_tactics import Due, Identity, Order, Told
from components.words import joined, tr
from levels.league.tactics.model.board import Board
from systems.league.names import ANGEL_NAMES
from systems.league.tactics.preview import changes, effect_of
from systems.league.tactics.situation import board_of, situation_of
from systems.league.tactics.words import name_of, place, sentence, use_of
from systems.world import ROOT, World


def remember_battle(world: World) -> None:
    """Note the battle as it stands, so that the next phase can be told as a difference from it."""
    world.put(ROOT, Told(situation_of(world)))


def tell_ability(world: World) -> None:
    order, before = world.one(Order), _last_told(world)
    used = use_of(before.units[order.number], order.ability)
    world.say("used", joined([used, effect_of(before, board_of(world), order)]))
    world.beat("ability")


def tell_burns(world: World) -> None:
    if news := _news(world):
        _tell(world, "burn", joined([tr("Fire burns."), news]))


def tell_attack(world: World, foe: Identity) -> None:
    _tell(
        world,
        "attack",
        joined([tr("{name} attacks.", name=name_of(foe)), _news(world) or tr("It misses.")]),
    )


def tell_landing(world: World, angel: Due) -> None:
    news = _news(world) or tr("Nothing comes of it.")
    _tell(
        world,
        "angel",
        joined(
            [
                tr(
                    "{angel} lands at {cell}.",
                    angel=ANGEL_NAMES[angel.name],
                    cell=place(angel.cell),
                ),
                news,
            ]
        ),
    )


def tell_objective(world: World) -> None:
    """Tell how the objective stands, who came up from the holes, and whether the battle is over."""
    if news := _news(world, round_is_over=True):
        _tell(world, "objective", news)


def _news(world: World, round_is_over: bool = False) -> str:
    """A sentence on what has changed since the last phase was told, or ""."""
    return sentence(changes(_last_told(world), board_of(world), round_is_over))


def _last_told(world: World) -> Board:
    return Board.of(world.one(Told).situation)


def _tell(world: World, phase: str, text: str) -> None:
    world.say(phase, text)
    world.beat(phase)
    remember_battle(world)
