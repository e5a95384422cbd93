"""Rates a step in the arena for the review, by the scores that hints use."""

from components.league import MOVES, PLAYER, Field, LeagueOptions
from components.review import WHOLE, Mark, Rating, graded
from components.words import joined, tr
from systems.league.coach import Plan, Reasons, advice_for
from systems.league.names import ANGEL_NAMES
from systems.league.outlook import Outlook, can_move, outlook_of
from systems.rules import Rules
from systems.world import ROOT, World

_SLIP, _BLUNDER = 8, 80  # the losses from which a step is a slip, or a blunder
_WORTH_A_THOUSANDTH = 3


def rate(rules: Rules[LeagueOptions], world: World, move: str) -> Rating:
    if not world.has(ROOT, Field):
        return Rating("forced", move, tr("A scenario fixes every step."))
    outlook = outlook_of(world)
    player, standing = outlook.heroes[PLAYER], (tr("Strength"), _strength(outlook))
    if not can_move(player.fighter):
        return Rating("forced", move, tr("You could not move."), standing=standing)
    plan, cells = Plan(outlook, player), outlook.choices(player)
    steps = {letter: plan.weigh(cell) for letter, cell in cells.items()}
    played = next(letter for letter in steps if MOVES[letter] == move)
    best = max(steps, key=lambda letter: (steps[letter].total(), letter == played, letter == "_"))
    worst = min(reasons.total() for reasons in steps.values())
    loss = _share(steps[best].total() - steps[played].total())
    reason, fault = advice_for(steps, best), ""
    if loss:
        fault, harm = _fault(steps[played], steps[best])
        reason = joined([harm, reason])
    risk = plan.risk(cells[played]) if outlook.is_open(cells[played]) else WHOLE
    played_at, best_at = (
        Mark(player.x, player.y, cells[letter][0] - player.x, cells[letter][1] - player.y)
        for letter in (played, best)
    )
    return Rating(
        graded(loss, _SLIP, _BLUNDER),
        MOVES[best],
        reason,
        loss,
        fault,
        stake=_share(steps[best].total() - worst),
        risk=0 if outlook.is_forgiving else risk,
        standing=standing,
        topic=tr("With a rival near") if plan.rivals else tr("Alone"),
        played_at=played_at,
        best_at=best_at,
    )


def _fault(played: Reasons, best: Reasons) -> tuple[str, str]:
    topic, name = max(sorted({*played, *best}), key=lambda key: best[key] - played[key])
    name = ANGEL_NAMES.get(name, name)
    return {
        "threat": (
            tr("Stepped into a losing fight"),
            tr("This risks a losing fight with {name}.", name=name),
        ),
        "prey": (
            tr("Passed up a win"),
            tr("This passes up a fight with {name} that would go your way.", name=name),
        ),
        "harm": (
            tr("Walked under a bad angel"),
            tr("This puts you in the way of {name}.", name=name),
        ),
        "gift": (tr("Missed an angel"), tr("This misses {name}.", name=name)),
        "room": (tr("Lost room"), tr("This leaves you less room.")),
        "home": (tr("Left home ground"), tr("This takes you farther from home ground.")),
    }[topic]


def _share(worth: int) -> int:
    return min(WHOLE, -(-worth // _WORTH_A_THOUSANDTH))


def _strength(outlook: Outlook) -> int:
    """The player's share of its own and the healthiest rival's health together, in thousandths."""
    own, *others = (max(0, hero.fighter.health) for hero in outlook.heroes)
    return WHOLE * own // max(1, own + max(others))
