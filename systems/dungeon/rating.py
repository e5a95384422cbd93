"""Rating a move by what could be made of the turns after it, among the ghosts that were seen."""

from itertools import groupby

from msgspec import structs

from components.dungeon import HAZARDS, Cell, DungeonOptions
from components.dungeon_expedition import WARDEN_LETTERS
from components.dungeon_ghosts import Warden
from components.health import Health
from components.review import WHOLE, Mark, Rating, Verdict, graded
from components.scene import Hint
from components.words import joined, listed, tr
from levels.dungeon.layout import STEPS, UNREACHABLE, apart, distances
from systems.dungeon.ghosts import haunts_of
from systems.dungeon.knowledge import Knowledge, knowledge_of_level
from systems.dungeon.level import player_cell, player_of
from systems.dungeon.names import (
    MOVES,
    WAYS,
)
from systems.dungeon.what_if import Fate, WhatIf
from systems.rules import Rules
from systems.world import World

_HEED = 10  # cells; a farther ghost is left out
_CLOSE, _AT_BAY = 4, 2  # cells from a ghost at which a move is played out, and the hint's own
_HARM, _BLUNDER = 150, 300  # the least loss of a mistake, and of a blunder
_A_MISTAKE = 3  # its weight in the accuracy, beside 1 for a decision that was made well
_FAR_ROUND = 14  # steps, beyond which a way round a hazard is not worth taking
_A_TOUCH = 25  # health, as a guess at harm that comes later
_SAFETY = (40, 50, 65, 80, 90)  # percent, by cells from the nearest ghost
_DYING = 12  # health at which radiation sickness is about to kill
_NO_AIM = (*HAZARDS, "locked door", "open gate", "shut gate", "salt ring", "ringing bell")
_AIMLESS = {
    "power": tr("use your power"),
    "salt": tr("pour salt"),
    "oil": tr("burn the oil"),
    "bell": tr("throw the bell"),
    "blink": tr("blink"),
}


def rate(rules: Rules[DungeonOptions], world: World, move: str) -> Rating:
    seen, hint = knowledge_of_level(world), rules.hint(world)
    assert hint
    here, ghosts, danger = seen.now.cell, *_shown(rules, world)
    nearest = min((apart(cell, here) for cell in ghosts.values()), default=UNREACHABLE)
    near_cells = [_end(here, step) for step in (*STEPS, "wait")]
    is_pressed = any(cell in danger or cell in seen.cells(*HAZARDS) for cell in near_cells)
    is_duel = bool(world.ids(Warden)) and move != hint.move  # a warden strikes from afar
    is_close = is_duel or nearest <= (_CLOSE if move != hint.move else _AT_BAY)
    is_dying = seen.irradiated and seen.health <= _DYING
    rating = None
    if is_choice := move.startswith("choose"):
        rating = _rate_choice(move, hint)
    elif is_close or is_dying or _end(here, move) in (*danger, *seen.cells(*HAZARDS)):
        rating = _rate_danger(WhatIf(world, seen, ghosts, rules.read), move, hint, seen)
    rating = rating or _rate_purpose(seen, move, hint, nearest)
    health = world.get(player_of(world), Health)
    safety = _SAFETY[nearest] if nearest < len(_SAFETY) else 100
    safety = 10 if rating.risk else safety
    return structs.replace(
        rating,
        standing=(tr("Health and safety"), 10 * safety * health.points // health.maximum),
        topic=rating.topic or (tr("With a ghost near") if nearest <= _HEED else tr("Exploring")),
        played_at=_arrow(here, move),
        best_at=_arrow(here, rating.best),
        best_words=_in_words(rating.line or (rating.best,)),
        weight=_A_MISTAKE
        if rating.loss >= _HARM
        else int((is_pressed and not is_choice) or rating.verdict == "slip"),
    )


def _shown(rules: Rules[DungeonOptions], world: World) -> tuple[dict[int, Cell], list[Cell]]:
    """The ghosts nearby that the scene shows, by entity, and the cells that it marks as danger."""
    here = player_cell(world)
    near = {
        entity: cell
        for entity, (cell, ghost) in haunts_of(world).items()
        if apart(cell, here) <= _HEED or ghost.kind in WARDEN_LETTERS
    }
    if not near:  # a scene is slow to make
        return {}, []
    scene = rules.scene(world, False)
    ghosts = {p.id: near[p.id] for p in scene.pieces if p.id in near}
    return ghosts, [(x, y) for x, y in scene.facts["danger"]]


def _rate_danger(what_if: WhatIf, move: str, hint: Hint, seen: Knowledge) -> Rating | None:
    """Rate a move by the harm that it leads to, or return None if no other move is safer."""
    if not (fate := what_if.fate(move)):
        return None
    if move == hint.move and fate == Fate.HURT:  # the hint has weighed the price
        return None
    best, least = move, fate
    for other in dict.fromkeys((hint.move, *what_if.moves())):
        if least and other != move and (found := what_if.fate(other)) is not None and found < least:
            best, least = other, found
    if least == Fate.DEAD:
        return Rating("forced", move, tr("No move that you could see would save you."), risk=WHOLE)
    if best == move:
        return None
    is_tool, cost = best not in (*STEPS, "wait"), what_if.cost(move)
    if fate == Fate.HURT and cost > 1 and (trade := _fair_trade(what_if, seen, move, best, cost)):
        return Rating("best", move, trade)
    line = what_if.line(best)
    better = tr("The way out was to {moves}.", moves=_in_words(line))
    if fate == Fate.DEAD:
        reason = joined([tr("This was the last turn on which death could be avoided."), better])
        fault = tr("Left a tool unused") if is_tool else tr("Walked into a trap")
        verdict: Verdict = "slip" if move == hint.move else "blunder"  # the hint missed it too
        return Rating(verdict, best, reason, WHOLE, fault, risk=WHOLE, line=line)
    harm = tr("This costs a potion or some health before long.")
    reason = joined([tr("This costs {health} health.", health=cost) if cost > 1 else harm, better])
    if best != hint.move and what_if.fate(hint.move):  # the way on may be worth its price
        return Rating("good", best, reason, 20, line=line)
    loss = min(WHOLE - 1, _HARM + (WHOLE - _HARM) * (cost if cost > 1 else _A_TOUCH) // seen.health)
    fault = tr("Left a tool unused") if is_tool else tr("Needless damage")
    verdict = graded(loss, _HARM, WHOLE if is_tool else _BLUNDER)
    return Rating(verdict, best, reason, loss, fault, line=line)


def _fair_trade(what_if: WhatIf, seen: Knowledge, move: str, safe_move: str, cost: int) -> str:
    """Why the health that a move costs is well spent, or nothing if it is not."""
    if what_if.undoes_a_lock(move) and not what_if.undoes_a_lock(safe_move):
        return tr("It costs {health} health, a fair trade for undoing a lock.", health=cost)
    to = _end(seen.now.cell, move)
    if to not in seen.cells(*HAZARDS):
        return ""
    round_about = distances(seen.safe_costs(), [seen.now.cell])
    for prize, words in (
        ("chest", tr("It costs {health} health, a fair trade for the chest's relic.", health=cost)),
        ("key", tr("It costs {health} health, a fair trade for the key.", health=cost)),
    ):
        if any(apart(c, to) == 1 and round_about[c[::-1]] > _FAR_ROUND for c in seen.cells(prize)):
            return words
    return ""


def _rate_choice(move: str, hint: Hint) -> Rating:
    if move == hint.move:
        return Rating("best", move, hint.reason, topic=tr("Choosing"))
    return Rating(
        "good", hint.move, joined([tr("A matter of taste."), hint.reason]), topic=tr("Choosing")
    )


def _rate_purpose(seen: Knowledge, move: str, hint: Hint, nearest: int) -> Rating:
    """Rate a safe move. Any way of exploring will do, so it is a slip only if it gains nothing."""
    if move == hint.move:
        stake = WHOLE // nearest if 0 < nearest <= _CLOSE else 0
        return Rating("best", move, hint.reason, stake=stake)
    if move not in (*STEPS, "wait"):
        if nearest <= _HEED or move.split()[-1] in ("oil", "shut") or "power" in move:
            return Rating("best", move, tr("This does no harm."))
        reason = joined([tr("No ghost was near enough to be worth a tool."), hint.reason])
        return Rating("slip", hint.move, reason, 100, tr("Wasted a tool"))
    if nearest <= _HEED:
        return Rating("best", move, tr("This is safe."))
    if _gains_ground(seen, _end(seen.now.cell, move)):
        return Rating("best", move, tr("This leads to something worth seeing."))
    reason = joined([tr("This brings you no nearer to anything."), hint.reason])
    return Rating("slip", hint.move, reason, 10, tr("Wasted a turn"))


def _gains_ground(seen: Knowledge, to: Cell) -> bool:
    aims = seen.frontier() + seen.cells(*(name for name in seen.things if name not in _NO_AIM))
    cost = seen.ground.floor.astype("uint8")
    for x, y in (*seen.cells("open door"), to):
        cost[y, x] = 1
    before, after = distances(cost, [seen.now.cell]), distances(cost, [to])
    return any(after.item(y, x) < before.item(y, x) for x, y in aims)


def _in_words(line: tuple[str, ...]) -> str:
    """Some moves as a player would say them: "wait twice and go up"."""
    parts = []
    for move, repeats in groupby(line):
        words, count = MOVES.get(move) or _use_in_words(move), len(list(repeats))
        twice, often = (
            tr("{move} twice", move=words),
            tr("{move} {count} times", move=words, count=count),
        )
        parts.append(words if count == 1 else twice if count == 2 else often)
    return listed(parts)


def _use_in_words(move: str) -> str:
    _, what, *way = move.split()
    if not way:
        return (
            tr("take choice {number}", number=int(what) + 1) if what.isdigit() else _AIMLESS[what]
        )
    return {
        "power": tr("use your power {upwards}", upwards=WAYS[way[0]]),
        "bell": tr("throw the bell {upwards}", upwards=WAYS[way[0]]),
        "blink": tr("blink {upwards}", upwards=WAYS[way[0]]),
    }[what]


def _end(here: Cell, move: str) -> Cell:
    dx, dy = STEPS.get(move, (0, 0))
    return here[0] + dx, here[1] + dy


def _arrow(here: Cell, move: str) -> Mark | None:
    return None if "choose" in move else Mark(*here, *STEPS.get(move.split()[-1], (0, 0)))
