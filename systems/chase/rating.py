"""Rating a turn by the room that it leaves, beside the hint's; and a turn that never came."""

from components.chase import WIDTH, ChaseOptions, Pause, Runner
from components.grid import DIRECTION_NAMES, DIRECTIONS
from components.review import Mark, Rating, graded
from components.words import joined, tr
from levels.chase.ways import OPPOSITE
from systems.chase.gathering import CAUGHT_TICKS
from systems.chase.hint import advice_for, decide, sight_of, why
from systems.chase.maze import PLAYER
from systems.chase.running import can_turn
from systems.chase.solver import SAFE_DEPTH, Sight, Way, weigh_ways
from systems.real_time import WAIT, WAITING, RealTime, clock_ms, run_ticks
from systems.rules import Rules
from systems.world import ROOT, World

_SLIP, _BLUNDER = 100, 450
_A_LIFE = 700  # the loss of running straight into a ghost
_A_STEP, _LONGEST_DETOUR = 8, 150  # the losses of a needless step, and of any number of them
_EARLIEST = 4  # cells before its opening, within which a key is judged at that opening
_CAUGHT = "caught"


def rate(rules: Rules[ChaseOptions], world: World, move: str) -> Rating:
    pause = world.find(ROOT, Pause)
    if move == WAIT or (pause and pause.phase in ("caught", "cleared")):
        return WAITING
    opening = _opening(world, move)
    sight = opening or sight_of(world)
    taken = _round_the_bend(sight, move if opening else sight.heading)
    best, *others = ways = weigh_ways(sight)
    played = next((way for way in ways if way.direction == taken), ways[-1])
    loss, fault, reason = _judge(played, best)
    if not (opening or loss):
        loss, reason = 1, joined([tr("No such turn opens near here."), advice_for(best)])
    is_only_way = best.is_safe and not any(way.is_safe for way in others)
    return Rating(
        graded(loss, _SLIP, _BLUNDER) if best.depth else "forced",
        best.direction if loss else move,
        reason,
        loss,
        fault,
        stake=_A_LIFE * (best.depth - min(way.depth for way in ways)) // SAFE_DEPTH,
        topic=tr("Escaping") if is_only_way or not best.is_safe else tr("Gathering"),
        played_at=_arrow(sight.cell, move),
        best_at=_arrow(sight.cell, best.direction if loss else move),
    )


def lapse(world: World, real_time: RealTime, ms: int) -> Rating | None:
    """The rating for a turn that was not made, if a ghost catches the player by `ms`."""
    began, before = clock_ms(world), world.snapshot()
    if not run_ticks(world, real_time, ms, _catch):
        return None
    world.restore(before)
    missed = None
    while (turn := run_ticks(world, real_time, ms, lambda w: _catch(w) or decide(w))) != _CAUGHT:
        assert turn
        if weigh_ways(sight := sight_of(world))[0].is_safe:
            missed = turn, _arrow(sight.cell, turn), clock_ms(world) - began
    if not missed:
        return None
    turn, arrow, later = missed
    way_out = tr(
        "The last way out was to go {direction}, {seconds:.1f} s after this.",
        direction=DIRECTION_NAMES[turn],
        seconds=later / 1000,
    )
    reason = joined([tr("No turn followed, and a ghost caught you."), way_out])
    fault, topic = tr("Missed a turn"), tr("Escaping")
    return Rating(
        "blunder", turn, reason, _A_LIFE, fault, _A_LIFE, topic=topic, best_at=arrow, is_lapse=True
    )


def _catch(world: World) -> str | None:
    """A stop signal for `run_ticks`, given in the very tick in which the player is caught."""
    return _CAUGHT if world.find(ROOT, Pause) == Pause("caught", CAUGHT_TICKS) else None


def _opening(world: World, move: str) -> Sight | None:
    """The position at which a key is judged: here, or the opening that an early key waits for."""
    sight = sight_of(world)
    exits, cell = sight.maze.exits, sight.cell
    if move in exits[cell] or can_turn(sight.maze, world.get(PLAYER, Runner), move):
        return sight
    for _ in range(_EARLIEST):
        cell = exits[cell].get(sight.heading, cell)
        if move in exits[cell]:
            return sight._replace(cell=cell)
    return None


def _round_the_bend(sight: Sight, heading: str) -> str:
    exits = sight.maze.exits[sight.cell]
    return heading if heading in exits else next(w for w in exits if w != OPPOSITE[heading])


def _judge(played: Way, best: Way) -> tuple[int, str, str]:
    """Compare the way taken with the best. Returns the loss, the kind of fault and the reason."""
    advice = advice_for(best)
    if lost_room := max(0, best.depth - played.depth):
        fault = tr("Ran at a ghost") if played.depth < 3 else tr("Risked a trap")
        harm = (
            tr("That way runs at a ghost.") if played.depth < 3 else tr("That way can be cut off.")
        )
        return _A_LIFE * lost_room**2 // SAFE_DEPTH**2, fault, joined([harm, advice])
    if detour := best.is_safe and max(0, played.cost - best.cost - 1):
        fault = (
            tr("Passed up a catch") if best.aim in ("ghost", "prize") else tr("Took the long way")
        )
        return (
            min(_LONGEST_DETOUR, _A_STEP * detour),
            fault,
            joined([tr("That is the long way."), advice]),
        )
    return 0, "", joined([tr("That is a good way."), why(played)])


def _arrow(cell: int, direction: str) -> Mark:
    return Mark(cell % WIDTH, cell // WIDTH, DIRECTIONS[direction].dx, DIRECTIONS[direction].dy)
