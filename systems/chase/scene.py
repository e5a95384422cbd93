from components.chase import (
    FLOOR,
    HEIGHT,
    WIDTH,
    ChaseDetail,
    ChaseOptions,
    Fright,
    Ghost,
    Maze,
    Pause,
    Prize,
    Progress,
    Runner,
    Sparks,
    Wish,
)
from components.durations import clock_text
from components.play import Score
from components.scene import Scene
from components.words import joined, tr, tr_count
from levels.chase.generator import PRIZE_CELL
from systems.chase.characters import is_scattering
from systems.chase.endings import RUSH_MS
from systems.chase.maze import PLAYER, cell_of, lit_cells, ways
from systems.real_time import clock_ms
from systems.world import ROOT, World


def ghosts_in_sight(world: World, lit: frozenset[int] | None) -> tuple[tuple[Ghost, Runner], ...]:
    ghosts = world.each(Ghost, Runner)
    return tuple((g, at) for _, g, at in ghosts if lit is None or cell_of(at) in lit)


def scene(world: World, reveal: bool) -> Scene:
    """What the player sees. Runners stand between cells, so they are in `detail`, not pieces."""
    lit, wish = None if reveal else lit_cells(world), world.find(PLAYER, Wish)
    detail = ChaseDetail(
        world.one(Maze).cells,
        world.one(Sparks),
        world.get(PLAYER, Runner),
        wish.direction if wish else "",
        ghosts_in_sight(world, lit),
        world.find(ROOT, Pause),
        world.find(ROOT, Fright),
        world.find(ROOT, Prize) if lit is None or PRIZE_CELL in lit else None,
        is_scattering(world),
        lit,
    )
    progress, ms = world.one(Progress), clock_ms(world)
    facts = {
        "ms": ms,
        "level": progress.level,
        "lives": progress.lives,
        "sparks_left": detail.sparks.left,
        "position": _point(cell_of(detail.player)),
        "ghosts": [_point(cell_of(runner)) for _, runner in detail.ghosts],
        "afraid": [ghost.is_afraid for ghost, _ in detail.ghosts],
        "prize": _point(PRIZE_CELL) if detail.prize else None,
    }
    lives = tr_count("{count} life", "{count} lives", progress.lives)
    points = tr_count("{count} point", "{count} points", world.one(Score).points)
    is_rush = world.one(ChaseOptions).mode == "rush"
    left = tr("{time} left", time=clock_text(RUSH_MS - ms)) if is_rush else lives
    summary = joined([tr("Level {level}", level=progress.level), points, left], ", ")
    return Scene(WIDTH, HEIGHT, _board(detail, ways(world).floor), facts, summary, detail=detail)


def _board(detail: ChaseDetail, floor: list[int]) -> tuple[str, ...]:
    """The maze as rows of text. In the dark, what is not lit is blank."""
    maze, sparks = detail.maze, detail.sparks.cells
    board = bytearray(maze if detail.lit is None else [FLOOR] * len(maze))
    for cell in detail.lit or ():
        board[cell] = maze[cell]
    for cell in floor:
        board[cell] = sparks[cell]
    for _, runner in detail.ghosts:
        board[cell_of(runner)] = ord("G")
    board[cell_of(detail.player)] = ord("@")
    text = board.decode()
    return tuple(text[first : first + WIDTH] for first in range(0, len(text), WIDTH))


def _point(cell: int) -> list[int]:
    return [cell % WIDTH, cell // WIDTH]
