"""What every hero in the arena can see. Rivals and hints decide from this alone."""

from functools import lru_cache

from msgspec import Struct

from components.league import (
    MOVES,
    PLAYER,
    STEPS,
    Announced,
    Field,
    Fighter,
    Forecast,
    Omen,
    Scenario,
    Standing,
)
from components.play import Turn
from levels.league.arena import Cell
from systems.league.angels import GIFTS
from systems.league.classes import TRAITS, xp_to_leave
from systems.league.forecast import meeting
from systems.league.heroes import standings
from systems.world import World

SECOND_CHANCES_END = 30  # a Spawner comes for whoever falls before this round


class Outlook(Struct, frozen=True):
    """The arena as plain values, with only what the heroes can see."""

    round: int  # the last one played
    terrain: tuple[str, ...]
    heroes: tuple[Standing, ...]
    field: Field
    omens: tuple[Announced, ...]

    @property
    def is_forgiving(self) -> bool:
        """Whether a Spawner would revive a hero who died in the coming round."""
        return self.round + 1 < SECOND_CHANCES_END

    def is_on_map(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.terrain) and 0 <= cell[1] < len(self.terrain)

    def is_open(self, cell: Cell) -> bool:
        return self.field.holds(*cell)

    def ground(self, cell: Cell) -> str:
        return self.terrain[cell[1]][cell[0]]

    def steps_from(self, cell: Cell) -> dict[str, Cell]:
        """The moves that stay on the map, and where they lead."""
        ends = {move: (cell[0] + step.dx, cell[1] + step.dy) for move, step in STEPS.items()}
        return {move: end for move, end in ends.items() if self.is_on_map(end)}

    def choices(self, hero: Standing) -> dict[str, Cell]:
        """The moves that a hero can make, and the cell that each leads to."""
        cell = hero.x, hero.y
        return self.steps_from(cell) if can_move(hero.fighter) else {"_": cell}

    def foes(self, hero: Standing) -> list[Standing]:
        return [other for other in self.heroes if other is not hero and other.fighter.health > 0]

    def steps_home(self, kind: str, cell: Cell) -> int:
        return _steps_to(self.terrain, TRAITS[kind].home).get(cell, 0)


def outlook_of(world: World) -> Outlook:
    round = world.one(Turn).number
    omens = tuple(Announced(omen.angel, omen.round - round) for omen in world.column(Omen))
    return Outlook(round, world.one(Scenario).terrain, standings(world), world.one(Field), omens)


def forecasts_of(outlook: Outlook) -> tuple[Forecast, ...]:
    """Every fight that the coming round could bring the player."""
    player = outlook.heroes[PLAYER]
    found = (
        meeting(player.fighter, foe.fighter, cell, outlook.ground(cell), MOVES[move])
        for move, cell in outlook.choices(player).items()
        for foe in outlook.foes(player)
        if apart(cell, (foe.x, foe.y)) <= can_move(foe.fighter)
    )
    return tuple(filter(None, found))


def can_move(hero: Fighter) -> bool:
    return hero.health > 0 and not hero.stun_rounds


def apart(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def worth_of(angel: str, hero: Standing) -> int:
    """What an angel is worth to a hero, roughly in points of health. TheDoomer is not scored."""
    fighter, gift = hero.fighter, GIFTS[angel][hero.fighter.kind]
    missing = max(0, fighter.maximum - fighter.health)
    if angel == "Spawner":
        return 0
    if angel == "LevelUpAngel" or (gift.xp and fighter.xp + gift.xp >= xp_to_leave(fighter.level)):
        return 150 + missing + gift.shift
    return min(gift.health, missing) + 2 * gift.shift + gift.xp


@lru_cache(maxsize=16)
def _steps_to(terrain: tuple[str, ...], ground: str) -> dict[Cell, int]:
    cells = [(x, y) for y, row in enumerate(terrain) for x in range(len(row))]
    steps = {(x, y): 0 for x, y in cells if terrain[y][x] == ground}
    frontier, on_map = list(steps), set(cells)
    for x, y in frontier:
        for step in STEPS.values():
            if (near := (x + step.dx, y + step.dy)) in on_map and near not in steps:
                steps[near] = steps[x, y] + 1
                frontier.append(near)
    return steps
