"""The hint: the next move, from what has been seen.

It heads for what it wants by the cheapest way that a short search finds, in which a power, a tool
and a touch each have their price. Failing that, it plays for time.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from components.dungeon import AIMED_TOOLS, Depth
from components.dungeon_expedition import WARDEN_LETTERS
from components.scene import Hint
from components.words import tr
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.content import EXPLORERS
from levels.dungeon.expedition.field import Field, field_with
from levels.dungeon.expedition.spots import FAR, STRIDES, Bits, gap, spot_of
from levels.dungeon.expedition2.chase import warden_in
from levels.dungeon.layout import STEPS
from systems.dungeon.expedition.descent import signs_of
from systems.dungeon.expedition.hints.choosing import best_sign, best_ware
from systems.dungeon.expedition.hints.duelling import Duel
from systems.dungeon.expedition.hints.goals import Goals
from systems.dungeon.expedition.hints.knowledge import Knowledge, knowledge_of
from systems.dungeon.expedition.hints.luring import lure
from systems.dungeon.expedition.hints.search import Opening, Search
from systems.dungeon.expedition.offers import on_offer
from systems.dungeon.expedition.powers import feat_of
from systems.dungeon.expedition.state import edition_of, relics_of
from systems.dungeon.level import floor_of, player_cell
from systems.dungeon.names import (
    WAYS,
    reason_to_use,
    step_towards,
    step_with_reason,
)
from systems.dungeon.sight import shown_cells
from systems.dungeon.tools import landing
from systems.world import World

_HEED, _AT_BAY = 7, 3  # cells within which a ghost matters, and calls for a power or a tool
_HEED_IN_A_DUEL = 9
_FROST_IN_SIGHT = 40  # turns before it at which a touch is worth it to get on
_PATIENCE = 30  # turns past midnight, after which a touch is worth it to get on
_STUCK, _STUCK_BUDGET = 180, 400  # the turn after which it searches longer, and the positions
_SLOW, _SLOW_BUDGET = 45, 90  # likewise, for a level that is only slow
_SPENDING = 24  # the turn after which it spends a tool rather than play for time
_LURING = 60  # the turn after which it works out the Ox's charges
_GAIN, _GETAWAY, _LASTING = 4, 3, 7  # steps, and turns
_BUDGET, _LASTING_BUDGET = 30, 40  # positions
_POWER_PRICE, _TOOL_PRICE, _TOUCH_PRICE, _HURRIED_TOUCH_PRICE = 3, 12, 40, 8  # turns


def hint(world: World, uses_power: bool = True, door: int | None = None) -> Hint:
    """The best next move. `door` numbers a door to make for, in place of the best one."""
    seen = knowledge_of(world)
    if choice := choose(world, seen):
        return choice
    if "oil" in seen.held and seen.unknown and not (seen.now.ghosts or world.one(Depth).oiled):
        return Hint("use oil", tr("Burn the oil, to see ghosts sooner."))
    return advise(world, seen, uses_power, door)


def choose(world: World, seen: Knowledge) -> Hint | None:
    """The best ware of an open offer, or None if there is no offer."""
    if not (wares := on_offer(world)):
        return None
    number, reason = best_ware(wares, relics_of(world), seen.health, edition_of(world).relics)
    return Hint(f"choose {number}", reason)


def advise(world: World, seen: Knowledge, uses_power: bool, number: int | None) -> Hint:
    """The best move when nothing is on offer. `number` picks a door, or None for the best."""
    if seen.now.locks and warden_in(seen.now):
        return _duel(world, seen, uses_power)
    here, door = seen.now.at, 0
    if seen.open_doors:
        signs = signs_of(world)
        sign = best_sign(signs, seen.health, seen.coins) if number is None else signs[number]
        is_any = seen.turns_left < 10 or sign.reward == "escape" or sign.warden
        door = seen.open_doors if is_any and number is None else 1 << spot_of(sign.cell)
    goals = Goals(seen, door & seen.open_doors or seen.open_doors)
    door = goals.floor & seen.open_doors
    near = [g for g in seen.now.ghosts if gap(g.at, here) <= _HEED or g.kind in WARDEN_LETTERS]
    ways = [way for way, by in STRIDES.items() if goals.floor >> here + by & 1]
    onwards = min(ways, key=lambda way: goals.steps_to(here + STRIDES[way]), default="wait")
    is_lost = onwards == "wait" or goals.steps_to(here + STRIDES[onwards]) == FAR
    if not near:
        return (
            Hint("wait", tr("Wait: there is nowhere to go."))
            if is_lost
            else _go(onwards, goals, here)
        )
    if seen.now.stones and seen.now.turn > _LURING:
        safe = seen.field.floor & ~seen.items.get("poison", 0)
        if step := lure(seen.now, seen.field, safe):
            return Hint(step, step_with_reason(step, tr("that draws the Ox onto a ward stone")))
    now = replace(seen.now, ghosts=tuple(near))
    is_at_bay = any((gap(g.at, here) <= _AT_BAY and not g.dazed) or g.kind == "king" for g in near)
    openings = list(_openings(world, seen, now, uses_power)) if is_at_bay else []
    is_stuck = seen.now.turn > _STUCK or seen.until_frost < _FROST_IN_SIGHT
    spare = seen.health.points - seen.field.laws.touch * (1 if is_stuck else 2)
    can_hurry = (is_stuck or seen.turns_left < -_PATIENCE) and spare > 0
    price = _HURRIED_TOUCH_PRICE if can_hurry else _TOUCH_PRICE
    search = Search(now, seen.field, goals, door, seen.items.get("poison", 0), price)
    budget = (
        _STUCK_BUDGET
        if is_stuck
        else _SLOW_BUDGET
        if seen.hurries and seen.now.turn > _SLOW
        else _BUDGET
    )
    plan = None if is_lost else search.run(openings, _GAIN, _GETAWAY, budget)
    if not (plan or is_lost) and seen.hurries and seen.now.turn > _SLOW // 2:
        # Steps alone may have used up the budget.
        plan = search.run(openings, _GAIN, _GETAWAY, _BUDGET, may_step=False)
    why = tr("that gets you past the ghosts")
    # Playing for time never ends by itself, so on a slow level a tool is worth spending.
    too_dear = _TOUCH_PRICE if seen.hurries and seen.now.turn > _SPENDING else _TOOL_PRICE
    if not plan or (plan.cost >= too_dear and not can_hurry):
        lasting = search.run(openings, 0, _LASTING, _LASTING_BUDGET)
        if lasting and (not plan or lasting.cost < plan.cost - _POWER_PRICE):
            plan, why = lasting, tr("that keeps the ghosts off longest")
    plan = plan or search.run(openings, 0, 1, _LASTING_BUDGET)
    move = plan.move if plan else onwards
    if move.startswith("use"):
        return Hint(move, _reason_to_use(*move.split()[1:]))
    if move == onwards and not is_lost:
        return _go(move, goals, here)
    return Hint(move, step_with_reason(move, why))


def _duel(world: World, seen: Knowledge, uses_power: bool) -> Hint:
    """The best move against a warden of generator 2."""
    warden, *others = seen.now.ghosts
    near = [ghost for ghost in others if gap(ghost.at, seen.now.at) <= _HEED_IN_A_DUEL]
    now, laws = replace(seen.now, ghosts=(warden, *near)), seen.field.laws
    is_late = seen.until_frost < _FROST_IN_SIGHT and seen.health.points > laws.touch
    price = _HURRIED_TOUCH_PRICE if is_late else _TOUCH_PRICE
    duel = Duel(now, seen.field, seen.items.get("poison", 0), price)
    move = duel.best_move(list(_openings(world, seen, now, uses_power)))
    if move.startswith("use"):
        return Hint(move, _reason_to_use(*move.split()[1:]))
    return Hint(move, step_with_reason(move, tr("that is the safest way to the next lock")))


def _go(way: str, goals: Goals, here: int) -> Hint:
    name = goals.name_from(here + STRIDES[way], tuple(STRIDES.values()))
    return Hint(way, step_towards(way, name))


def _reason_to_use(tool: str, way: str = "") -> str:
    if tool != "power":
        return reason_to_use(tool, way)
    return tr("Use your power {upwards}.", upwards=WAYS[way]) if way else tr("Use your power.")


def _openings(world: World, seen: Knowledge, now: Moment, uses_power: bool) -> Iterator[Opening]:
    """Each use of the power or of a tool that is possible now, as a first move for the search."""
    field, here, laws = seen.field, now.at, seen.field.laws

    def altered(salt: Bits = 0, shut: Bits = 0, lure: int = 0) -> Field:
        return field_with(
            field.floor, laws, field.salt | salt, field.shut | shut, lure or field.lure
        )

    is_aimed = EXPLORERS[seen.power.explorer].power != "stillness"
    is_ready = uses_power and not seen.power.ready_in and not laws.powerless
    haunted, seen_floor = [ghost.at for ghost in now.ghosts], field.floor & ~seen.unknown
    for way in list(STRIDES)[: (4 if is_aimed else 1) * is_ready]:
        feat = feat_of(seen.power.explorer, laws, here, haunted, STRIDES[way], seen_floor)
        if feat and seen.field.floor >> feat.to & 1:
            ghosts = list(now.ghosts)
            for index in feat.dazes:
                ghost = replace(ghosts[index], dazed=max(laws.daze + 1, ghosts[index].dazed))
                ghosts[index] = replace(ghost, at=here) if feat.swaps else ghost
            left = altered(shut=1 << feat.gate) if feat.gate else field
            move = f"use power {way}" if is_aimed else "use power"
            yield Opening(move, _POWER_PRICE, replace(now, ghosts=tuple(ghosts)), feat.to, left)
    if "salt" in seen.held:
        yield Opening("use salt", _TOOL_PRICE, now, here, altered(salt=1 << here))
    for tool in (tool for tool in AIMED_TOOLS if tool in seen.held):
        floor, cell = floor_of(world) & shown_cells(world), player_cell(world)
        for way, step in STEPS.items():
            if end := landing(tool, floor, cell, step):
                at, move = spot_of(end), f"use {tool} {way}"
                to, left = (at, field) if tool == "blink" else (here, altered(lure=at))
                yield Opening(move, _TOOL_PRICE, now, to, left)
