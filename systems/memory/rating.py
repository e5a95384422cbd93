"""Rating a flip by the cards that had been shown. What an unseen card turns out to be is luck."""

from msgspec import structs

from components.grid import Position
from components.memory import DOG, Knowledge, MemoryOptions, Seen
from components.play import Turn
from components.review import Mark, Rating
from components.words import joined, listed, tr, tr_count
from systems.memory.recall import knowledge
from systems.memory.solver import Plan, plan
from systems.memory.table import spelled
from systems.rules import Rules
from systems.world import World

_DOG_TIMING = tr("Mistimed the dog")


def rate(rules: Rules[MemoryOptions], world: World, move: str) -> Rating:
    known, (_, x, y) = knowledge(world), move.split()
    cell, advice = Position(int(x), int(y)), plan(known)
    judge = _first_flip if known.turned is None else _second_flip
    options = world.one(MemoryOptions)
    rating = _touch(known, advice, cell) if options.dog == "touch" else None
    rating = rating or judge(known, advice, cell) or _right_flip(known, advice, cell)
    if len(known.recalled) + len(known.unknown) == 2:
        rating = Rating("forced", "", tr("Only one pair was left."))
    best = advice.cells[0] if rating.loss else cell
    is_blind = cell in known.unknown and known.turned is not None
    return structs.replace(
        rating,
        best=f"flip {spelled(best)}",
        sure_points=0 if is_blind and options.players == 1 else None,
        topic=tr("Turning new cards") if cell in known.unknown else tr("Recalling a card"),
        played_at=Mark(cell.x, cell.y),
        best_at=Mark(best.x, best.y),
        lead_in=_flips_to_recall(world, known),
    )


def _touch(known: Knowledge, advice: Plan, cell: Position) -> Rating | None:
    """The blunder of turning a known dog card where that wipes the score, or else None."""
    if known.recalled.get(cell) != DOG or known.score <= 0 or cell in advice.cells:
        return None
    reason = tr_count(
        "That card was known to be the dog, and turning it wiped {count} point.",
        "That card was known to be the dog, and turning it wiped {count} points.",
        known.score,
    )
    return Rating("blunder", "", reason, 800, _DOG_TIMING)


def _first_flip(known: Knowledge, advice: Plan, cell: Position) -> Rating | None:
    """The rating of an attempt's first flip if it is a mistake, or else None."""
    face, partner = known.recalled.get(cell), _partner(known, cell)
    if advice.aim == "pair":
        pair = listed(map(spelled, advice.cells))
        if known.recalled[advice.cells[0]] == DOG and face != DOG:
            reason = tr(
                "Both dogs had been seen, at {pair}. Points won before the dog are lost.", pair=pair
            )
            return Rating("slip", "", reason, 250, _DOG_TIMING)
        if not partner:
            reason = tr("You had seen the pair at {pair}, and turned another card.", pair=pair)
            return Rating("slip", "", reason, 150 + 100 * known.has_rival, tr("Passed over a pair"))
    if face == DOG and cell not in advice.cells:
        reason = tr("That card was known to be the dog, and this was no time to take it.")
        return Rating("slip", "", reason, 150, _DOG_TIMING)
    if face and not partner and cell not in advice.cells:
        reason = tr("That card had been seen and its partner had not. A new card tells you more.")
        return Rating("slip", "", reason, 80, tr("Turned a known card"))
    return None


def _second_flip(known: Knowledge, advice: Plan, cell: Position) -> Rating | None:
    """The rating of an attempt's second flip if it is a mistake, or else None."""
    assert known.turned
    is_dog = known.recalled[known.turned] == DOG
    if advice.aim == "pair" and cell != advice.cells[0]:
        where = spelled(advice.cells[0])
        if is_dog:
            reason = tr(
                "The other dog had been seen at {where}. Points won before the dog are lost.",
                where=where,
            )
            return Rating("blunder", "", reason, 500, _DOG_TIMING)
        reason = tr("You had seen its partner at {where}.", where=where)
        return Rating("blunder", "", reason, 500, tr("Missed a pair that was seen"))
    if advice.aim == "dodge" and known.recalled.get(cell) == DOG:
        reason = tr_count(
            "Matching the dog wiped {count} point. You could have missed on purpose.",
            "Matching the dog wiped {count} points. You could have missed on purpose.",
            known.score,
        )
        return Rating("blunder", "", reason, 800, _DOG_TIMING)
    if advice.aim == "dodge" and cell in known.unknown and not _partner(known, known.turned):
        if cell not in advice.cells:
            reason = tr("A new card might have been the other dog. A known one was a safe miss.")
            return Rating("slip", "", reason, 150, _DOG_TIMING)
    elif advice.aim == "explore" and cell not in advice.cells:
        reason = tr("That card had been seen, and could not match. A new one might have.")
        if known.has_rival:
            return Rating("good", "", joined([reason, tr("But it showed your rival nothing.")]), 10)
        return Rating("slip", "", reason, 120, tr("Turned a known card"))
    return None


def _right_flip(known: Knowledge, advice: Plan, cell: Position) -> Rating:
    if advice.aim == "dodge":
        return Rating("best", "", tr("You missed on purpose, and kept your score."), stake=800)
    if advice.aim == "pair":
        is_dog = known.recalled[cell] == DOG
        reason = (
            tr("The right time to take the dog.") if is_dog else tr("You remembered this pair.")
        )
        return Rating("best", "", reason, stake=500 if known.turned else 150)
    return Rating("best", "", tr("No pair worth taking had been seen, so any new card would do."))


def _partner(known: Knowledge, cell: Position) -> Position | None:
    face = known.recalled.get(cell)
    return next((at for at, other in known.recalled.items() if other == face and at != cell), None)


def _flips_to_recall(world: World, known: Knowledge) -> int:
    """How many flips ago the oldest remembered card on the table was seen."""
    sights = [seen.flip for _, at, seen in world.each(Position, Seen) if at in known.recalled]
    return world.one(Turn).number + 1 - min(sights) if sights else 0
