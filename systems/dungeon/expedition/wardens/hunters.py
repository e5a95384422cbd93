"""The systems of the wardens that move about their arenas."""

from components.dungeon import Cell, Ghost
from levels.dungeon.expedition2.wardens import CHARGE, CUT_OFF_LEAD
from levels.dungeon.layout import STEPS, Mask, apart, neighbours
from systems.dungeon.expedition.ghosts.hunt import change, move
from systems.dungeon.expedition.ghosts.paths import heading_to, run
from systems.dungeon.expedition.wardens.duel import Blow, Duel, update
from systems.world import World

_KNIGHT = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
_LINES = {"bishop": [(-1, -1), (1, -1), (-1, 1), (1, 1)], "rook": list(STEPS.values())}
_WHOLE_BOARD = 64  # cells


def gore(world: World, ox: int, duel: Duel) -> Blow:
    """The Ox closes in, aims along a clear line for a turn, and then charges it blindly."""
    if world.get(ox, Ghost).mood == "aiming":
        return _charge(world, ox, duel)
    if heading := duel.paths.line_of_sight(duel.here, duel.prey, CHARGE):
        change(world, ox, mood="aiming", facing=heading)
    elif not duel.is_resting:
        move(world, ox, duel.step_towards(duel.here, duel.prey))
    return Blow()


def _charge(world: World, ox: int, duel: Duel) -> Blow:
    dx, dy = world.get(ox, Ghost).facing
    lane = run(duel.paths.open, duel.here, (dx, dy), CHARGE)
    x, y = end = duel.prey if duel.prey in lane else [duel.here, *lane][-1]
    move(world, ox, end)
    change(world, ox, mood="prowling", stunned=duel.laws.daze * (duel.rule.style == "stumbles"))
    return Blow(apart(end, duel.prey) <= duel.rule.reach, frozenset([*lane, (x + dx, y + dy)]))


def mirror(world: World, twin: int, duel: Duel) -> Blow:
    """The Twin copies the player's step, turned about, and strikes along her row and column."""
    dx, dy = duel.prey_step
    step = {"mirror": (-dx, dy), "opposite": (-dx, -dy), "clockwise": (-dy, dx)}[duel.rule.style]
    cell = [duel.here, *run(duel.paths.open, duel.here, step, 1)][-1]
    move(world, twin, cell)
    return Blow(duel.paths.line_of_sight(cell, duel.prey, duel.rule.reach) is not None)


def stalk(world: World, widow: int, duel: Duel) -> Blow:
    """The Widow follows the player: by a path, with pounces, or straight through the walls."""
    cell = duel.here
    for _ in range(0 if duel.is_resting else 1 + duel.is_due()):
        is_gliding = duel.rule.style == "glides"
        cell = _glide(cell, duel) if is_gliding else duel.step_towards(cell, duel.prey)
    move(world, widow, cell)
    return Blow()


def _glide(cell: Cell, duel: Duel) -> Cell:
    (x, y), (dx, dy) = cell, heading_to(cell, duel.prey)
    to = (x + dx, y) if abs(duel.prey[0] - x) >= abs(duel.prey[1] - y) else (x, y + dy)
    return cell if to in duel.paths.salt else to


def ride(world: World, rider: int, duel: Duel) -> Blow:
    """The Rider takes the player by a chess move if he can, and otherwise tries to give check."""
    if duel.is_resting:
        return Blow()
    moves = _chess_moves(duel.here, duel.rule.style, duel.paths.open)
    if duel.prey in moves:
        move(world, rider, duel.prey)
        return Blow()
    checks = moves & _chess_moves(duel.prey, duel.rule.style, duel.paths.open)
    cells = [cell for cell in checks or moves if apart(cell, duel.prey) > 1]
    move(world, rider, min(cells, key=lambda c: (apart(c, duel.prey), c[::-1]), default=duel.here))
    return Blow()


def _chess_moves(start: Cell, pieces: str, floor: Mask) -> set[Cell]:
    moves = set()
    for piece in pieces.split():
        for step in _LINES.get(piece, _KNIGHT):
            moves.update(run(floor, start, step, _WHOLE_BOARD if piece in _LINES else 1))
    return moves


def slither(world: World, wyrm: int, duel: Duel) -> Blow:
    """The Wyrm follows the player, and drags coils that hurt and that it cannot cross."""
    coils, goal, paths = duel.marks, duel.prey, duel.paths
    if not duel.is_resting:
        if duel.rule.style == "cuts off" and apart(duel.here, goal) > CUT_OFF_LEAD:
            goal = [goal, *run(paths.floor, goal, duel.prey_step, CUT_OFF_LEAD)][-1]
        beside = neighbours(duel.here, paths.open.shape).values()
        ways = (*paths.between(duel.here, goal).first_cells, *beside)
        head = next(((x, y) for x, y in ways if paths.open[y, x] and (x, y) not in coils), None)
        coils = (duel.here, *coils)[: duel.rule.reach] if head else ()
        move(world, wyrm, head or duel.here)
        update(world, wyrm, marks=coils)
    return Blow(duel.prey in coils)
