"""The habits that make an expedition's ghost move as it does.

`systems/dungeon/expedition/ghosts/` has a system for each habit.
"""

from components.dungeon import Cell, Ghost
from components.dungeon_expedition import Route
from components.play import Component
from components.stored_forms import STORED_FORMS, Entities, StoredForm


class Habit(Component, tag="dungeon.habit"):
    """One part of how a ghost behaves.

    A ghost's habits follow from its kind, so saves and hashes leave them out.
    """


class Pace(Habit, tag="dungeon.pace"):
    """How often a ghost rests. Every ghost has one, but for a `Warden`."""

    rests_every: int | None = None  # turns. 0 is never, and None is as the level's laws say


class Chases(Habit, tag="dungeon.chases"):
    """Takes a shortest path to the player."""

    through_ghosts: bool = False


class Ambushes(Habit, tag="dungeon.ambushes"):
    """Lurks until the player is near, and then heads for a cell in front of them."""

    hearing: int = 8  # cells
    lead: int = 3  # cells in front of the player
    pounce: int = 3  # steps from the player at which it comes straight
    detour: int = 14  # steps of the longest way round that it will take


class KeepsWatch(Habit, tag="dungeon.keeps_watch"):
    """Patrols, and hunts a player whom it has seen along its row or column."""

    sight: int = 5  # cells
    pursuit: int = 6  # steps beyond which it gives up


class Drifts(Habit, tag="dungeon.drifts"):
    """Goes straight at the player, through walls and gates."""


class Listens(Habit, tag="dungeon.listens"):
    """Moves only when the player repeats a step, and then takes several."""

    hearing: int = 9  # steps
    bound: int = 2  # cells


class Charges(Habit, tag="dungeon.charges"):
    """Aims along a clear line for a turn, runs it blindly, and is dazed."""

    cells: int
    hearing: int | None = None  # steps within which it prowls closer. None is any distance


class Wails(Habit, tag="dungeon.wails"):
    """Stays where it is, and touches a nearby player every few turns."""

    every: int = 4  # turns
    reach: int = 2  # steps


class Darkens(Habit, tag="dungeon.darkens"):
    """Advances east, level with the player, and touches anyone who is not ahead of it."""


class Tramples(Habit, tag="dungeon.tramples"):
    """Its charge runs over other ghosts, and dazes them."""


class BreaksStones(Habit, tag="dungeon.breaks_stones"):
    """Its charge breaks a ward stone that stops it."""


class FallsIntoSnares(Habit, tag="dungeon.falls_into_snares"):
    """It is caught by a snare that the player has just set."""

    even_unset: bool = False


class Warden(Component, tag="dungeon.warden"):
    """Marks a warden of generator 2, and holds how far its fight has come."""

    phase: int = 0  # the locks undone so far, up to 2
    clock: int = 0  # the turns that it has taken in this phase
    marks: tuple[Cell, ...] = ()  # the cells at which it has thrown something, or its coils


class Gores(Habit, tag="dungeon.gores"):
    """Aims for a turn, and charges over ghosts and into ward stones."""


class Mirrors(Habit, tag="dungeon.mirrors"):
    """Copies the player's steps, turned about."""


class Tolls(Habit, tag="dungeon.tolls"):
    """Stays where it is, and sends rings of sound across the level."""


class Stalks(Habit, tag="dungeon.stalks"):
    """Follows the player with hardly a rest."""


class Gazes(Habit, tag="dungeon.gazes"):
    """Stays where it is, and strikes what it can see."""


class Hurls(Habit, tag="dungeon.hurls"):
    """Stays where it is, and throws rocks."""


class Marches(Habit, tag="dungeon.marches"):
    """Crosses the level with the dark behind it, and throws spears."""


class Rides(Habit, tag="dungeon.rides"):
    """Moves and strikes as a chessman does."""


class Slithers(Habit, tag="dungeon.slithers"):
    """Follows the player, and drags a long body."""


HABITS: dict[str, tuple[Habit, ...]] = {
    "chaser": (Pace(), Chases()),
    "ambusher": (Pace(), Ambushes()),
    "sentry": (Pace(), KeepsWatch()),
    "wraith": (Pace(2), Drifts()),
    "hound": (Pace(), Listens()),
    "ram": (Pace(2), Charges(5, hearing=9)),
    "wailer": (Pace(0), Wails()),
    "ox": (Pace(3), Charges(12), Tramples(), BreaksStones()),
    "widow": (Pace(0), Chases(through_ghosts=True), FallsIntoSnares()),
    "king": (Pace(3), Darkens()),
}
WARDEN_HABITS: dict[str, tuple[Habit, ...]] = {
    "ox": (Gores(),),
    "twin": (Mirrors(), FallsIntoSnares(even_unset=True)),
    "bellringer": (Tolls(),),
    "widow": (Stalks(), FallsIntoSnares()),
    "gorgon": (Gazes(),),
    "mason": (Hurls(),),
    "king": (Marches(),),
    "rider": (Rides(),),
    "wyrm": (Slithers(), FallsIntoSnares()),
}


def _without_habits(entities: Entities) -> Entities:
    return {
        entity: tuple([part for part in parts if not isinstance(part, Habit)])
        for entity, parts in entities.items()
    }


def _with_habits(entities: Entities) -> Entities:
    return {entity: (*parts, *_habits_of(parts)) for entity, parts in entities.items()}


def _habits_of(parts: tuple[Component, ...]) -> tuple[Habit, ...]:
    table = WARDEN_HABITS if any(isinstance(part, Warden) for part in parts) else HABITS
    return next((table[part.kind] for part in parts if isinstance(part, Ghost)), ())


STORED_FORMS[Route] = StoredForm(_without_habits, _with_habits)
