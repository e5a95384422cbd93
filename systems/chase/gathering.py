"""What the player comes upon: sparks, flares, prizes and ghosts."""

from msgspec import structs

from components.chase import (
    FLARE,
    FLOOR,
    Fright,
    Gathered,
    Ghost,
    GhostCaught,
    Pause,
    Prize,
    PrizeTaken,
    Progress,
    Runner,
    Sparks,
)
from components.play import Score
from components.words import tr, tr_count
from levels.chase.generator import PRIZE_CELL
from levels.chase.pace import SECOND
from systems.chase.characters import NAMES
from systems.chase.ghosts import frighten
from systems.chase.levels import BEDS
from systems.chase.maze import PLAYER, apart, cell_of, pace, standing_on
from systems.play import add_score
from systems.world import ROOT, World

SPARK_POINTS, FLARE_POINTS, FIRST_GHOST_POINTS, MAZE_POINTS = 10, 50, 200, 1000
EXTRA_LIFE_AT = 10_000
TOUCHING = 620  # more than the player and a ghost close in a tick
CATCH_TICKS, CAUGHT_TICKS, CLEARED_TICKS = 20, 65, 70
RETURN_TICKS, PRIZE_TICKS = 3 * SECOND, 9 * SECOND


def gather(world: World) -> None:
    sparks, cell = world.one(Sparks), cell_of(world.get(PLAYER, Runner))
    if sparks.cells[cell] == FLOOR:
        return
    is_flare = sparks.cells[cell] == FLARE
    left = sparks.left - (not is_flare)
    cells = sparks.cells[:cell] + bytes([FLOOR]) + sparks.cells[cell + 1 :]
    world.put(ROOT, Sparks(cells, left, sparks.total))
    world.emit(Gathered(is_flare))
    add_score(world, FLARE_POINTS if is_flare else SPARK_POINTS)
    if is_flare:
        frighten(world)
    elif left in (sparks.total * 2 // 3, sparks.total // 3):
        world.put(ROOT, Prize(PRIZE_TICKS))


def take_prize(world: World) -> None:
    if not (prize := world.find(ROOT, Prize)):
        return
    is_taken = cell_of(world.get(PLAYER, Runner)) == PRIZE_CELL
    if is_taken:
        add_score(world, points := pace(world).prize)
        world.emit(PrizeTaken(points))
        world.say("prize", tr_count("A prize: {count} point.", "A prize: {count} points.", points))
    if is_taken or prize.ticks == 1:
        world.drop(ROOT, Prize)
    else:
        world.put(ROOT, Prize(prize.ticks - 1))


def meet_ghosts(world: World) -> None:
    """Settle any touch of a ghost: a frightened one is caught, and any other catches you."""
    player = world.get(PLAYER, Runner)
    for entity in world.ids(Ghost):
        runner = world.get(entity, Runner)
        if abs(player.y - runner.y) >= TOUCHING or apart(player, runner) >= TOUCHING:
            continue
        ghost = world.get(entity, Ghost)
        if not ghost.is_afraid:
            world.say("caught", tr("{name} caught you.", name=NAMES[ghost.character]))
            return world.put(ROOT, Pause("caught", CAUGHT_TICKS))
        fright = world.one(Fright)
        add_score(world, points := FIRST_GHOST_POINTS << fright.catches)
        world.emit(GhostCaught(ghost.character, runner.x, runner.y, points))
        world.say(
            "ghost_caught",
            tr_count(
                "You caught {name}: {count} point.",
                "You caught {name}: {count} points.",
                points,
                name=NAMES[ghost.character],
            ),
        )
        world.put(ROOT, structs.replace(fright, catches=fright.catches + 1))
        world.put(ROOT, Pause("catch", CATCH_TICKS))
        world.put(entity, Ghost(ghost.character, "house", "down", leaves_in=RETURN_TICKS))
        world.put(entity, standing_on(BEDS[ghost.character], "up"))


def judge_maze(world: World) -> None:
    """Clear the level when its last spark is taken, even if a ghost touches in that tick."""
    if not world.one(Sparks).left:
        add_score(world, MAZE_POINTS)
        world.say("cleared", tr("Level {level} is cleared.", level=world.one(Progress).level))
        world.put(ROOT, Pause("cleared", CLEARED_TICKS))


def grant_extra_life(world: World) -> None:
    progress = world.one(Progress)
    if not progress.has_had_extra_life and world.one(Score).points >= EXTRA_LIFE_AT:
        world.put(ROOT, Progress(progress.level, progress.lives + 1, True))
        world.say("extra_life", tr("You have earned an extra life."))
