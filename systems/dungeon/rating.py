"""Rating a move by what could be made of the turns after it, among the ghosts that were seen."""

from msgspec import structs

from components.dungeon import HAZARDS, Cell, DungeonOptions
from components.health import Health
from components.review import WHOLE, Mark, Rating, Verdict
from components.scene import Hint
from levels.dungeon.layout import STEPS, UNREACHABLE, apart, distances
from systems.dungeon.knowledge import Knowledge, knowledge_of
from systems.dungeon.level import player_of
from systems.dungeon.what_if import HEED, Fate, WhatIf
from systems.rules import Rules
from systems.world import World

_CLOSE = 4  # cells from a ghost at which a move is played out
_SAFETY = (40, 50, 65, 80, 90)  # percent, by cells from the nearest ghost
_DYING = 12  # health at which radiation sickness is about to kill
_NO_AIM = (*HAZARDS, "locked door", "open gate", "shut gate", "salt ring", "ringing bell")


def rate(rules: Rules[DungeonOptions], world: World, move: str) -> Rating:
    seen, hint = knowledge_of(world), rules.hint(world)
    assert hint
    here = seen.now.cell
    nearest = min((apart(haunt.cell, here) for haunt in seen.now.haunts), default=UNREACHABLE)
    is_at_risk = nearest <= _CLOSE or _end(here, move) in seen.cells(*HAZARDS)
    rating = None
    if move.startswith("choose") and move != hint.move:
        rating = Rating("good", hint.move, f"A matter of taste. {hint.reason}", topic="Choosing")
    elif is_at_risk or (seen.irradiated and seen.health <= _DYING):
        rating = _rate_danger(WhatIf(world, seen, rules.read), move, hint)
    rating = rating or _rate_purpose(seen, move, hint, nearest)
    health = world.get(player_of(world), Health)
    safety = _SAFETY[nearest] if nearest < len(_SAFETY) else 100
    safety = 10 if rating.risk else safety
    return structs.replace(
        rating,
        standing=("Health and safety", 10 * safety * health.points // health.maximum),
        topic=rating.topic or ("With a ghost near" if nearest <= HEED else "Exploring"),
        played_at=_arrow(here, move),
        best_at=_arrow(here, rating.best),
    )


def _rate_danger(what_if: WhatIf, move: str, hint: Hint) -> Rating | None:
    """None if the move leads to no harm that another would have spared."""
    if not (fate := what_if.fate(move)):
        return None
    if move == hint.move and fate == Fate.HURT:  # the hint has weighed the price
        return None
    best, least = move, fate
    for other in dict.fromkeys((hint.move, *what_if.moves())):
        if least and other != move and (found := what_if.fate(other)) is not None and found < least:
            best, least = other, found
    if least == Fate.DEAD:
        return Rating("forced", move, "No move that you could see would save you.", risk=WHOLE)
    if best == move:
        return None
    is_tool = best not in (*STEPS, "wait")
    doing, better = _doing(move), _doing(best)
    if fate == Fate.DEAD:
        reason = f"This was the last turn on which death could be avoided: {better} would have"
        reason += f" saved you, and {doing} leaves no way out."
        fault = "Kept a tool that would have saved you" if is_tool else "Walked into a trap"
        verdict: Verdict = "slip" if move == hint.move else "blunder"  # the hint missed it too
        return Rating(verdict, best, reason, WHOLE, fault, risk=WHOLE)
    cost = what_if.cost(move)
    harm = f"costs {cost} health" if cost > 1 else "means meeting a ghost, or worse ground"
    reason = f"{doing.capitalize()} {harm}, and {better} would have spared you."
    if best != hint.move and what_if.fate(hint.move):
        return Rating("good", best, reason, 20)
    fault = "Kept a tool that would have saved you" if is_tool else "Needless damage"
    return Rating("slip" if is_tool else "blunder", best, reason, 300 + 5 * max(0, cost), fault)


def _rate_purpose(seen: Knowledge, move: str, hint: Hint, nearest: int) -> Rating:
    """Any way of exploring will do, so a safe move is a slip only if it gains nothing at all."""
    if move == hint.move:
        stake = WHOLE // nearest if 0 < nearest <= _CLOSE else 0
        return Rating("best", move, hint.reason, stake=stake)
    if move not in (*STEPS, "wait"):
        if nearest <= HEED or move.split()[-1] in ("oil", "shut") or "power" in move:
            return Rating("good", hint.move, f"It does no harm. {hint.reason}")
        reason = f"No ghost was near enough to be worth a tool. {hint.reason}"
        return Rating("slip", hint.move, reason, 100, "Wasted a tool")
    if nearest <= HEED:
        return Rating("good", hint.move, f"{_doing(move).capitalize()} is safe too. {hint.reason}")
    if _gains_ground(seen, _end(seen.now.cell, move)):
        return Rating("best", move, f"{_doing(move).capitalize()} leads to something worth seeing.")
    reason = f"{_doing(move).capitalize()} brings you no nearer to anything. {hint.reason}"
    return Rating("slip", hint.move, reason, 10, "Wasted a turn")


def _gains_ground(seen: Knowledge, to: Cell) -> bool:
    aims = seen.frontier() + seen.cells(*(name for name in seen.things if name not in _NO_AIM))
    cost = seen.ground.floor.astype("uint8")
    for x, y in (*seen.cells("open door"), to):
        cost[y, x] = 1
    before, after = distances(cost, [seen.now.cell]), distances(cost, [to])
    return any(after.item(y, x) < before.item(y, x) for x, y in aims)


def _doing(move: str) -> str:
    verb, *rest = move.split()
    if verb == "use":
        return " ".join(("using", "your" if rest[0] == "power" else "the", *rest))
    return {"wait": "waiting", "shut": "shutting the gate"}.get(move, f"going {move}")


def _end(here: Cell, move: str) -> Cell:
    dx, dy = STEPS.get(move, (0, 0))
    return here[0] + dx, here[1] + dy


def _arrow(here: Cell, move: str) -> Mark:
    return Mark(*here, *STEPS.get(move.split()[-1], (0, 0)))
