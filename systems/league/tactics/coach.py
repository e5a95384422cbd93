"""Hints: the next order of the best plan that a search finds for this round, and why."""

from functools import lru_cache

from components.league_tactics import NO_CELL, Campaign, Choice, Order, Situation
from components.scene import Hint
from components.words import joined, tr
from levels.league.tactics.kinds import KINDS, PARTY
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.search import Plan, Turn, best_plan, take_turn
from systems.league.names import ABILITY_NAMES, ANGEL_NAMES
from systems.league.tactics import words
from systems.league.tactics.offers import on_offer
from systems.league.tactics.preview import after, effect_of, forecast, outlook
from systems.league.tactics.situation import in_sight
from systems.world import World

WIDTH = 1  # plans that the search keeps
_FEW_WOUNDS = 1


def hint(world: World) -> Hint:
    """The next order of a good plan, and why. The hint's detail is the `Order`."""
    board, offer = Board.of(in_sight(world)), on_offer(world)
    order, reason = _choice(world.one(Campaign), board, offer) if offer else advice(board)
    return Hint(words.text_of(board, order), reason, detail=order)


def plan_for(board: Board) -> Plan:
    """The best plan for this round, from before any steps that can still be taken back."""
    return _plan(after(board, Order("back")).situation())


@lru_cache(maxsize=32)
def _plan(situation: Situation) -> Plan:
    return best_plan(Board.of(situation), WIDTH)


def advice(board: Board) -> tuple[Order, str]:
    """The next order of the best plan, and the reason for it."""
    turns, unstepped = plan_for(board).turns, after(board, Order("back"))
    turns = turns[: next((n + 1 for n, turn in enumerate(turns) if turn.ability), len(turns))]
    wanted = {turn.hero: turn.cell for turn in turns}
    if any(h.origin != NO_CELL and wanted.get(h.number) != h.cell for h in board.units[:PARTY]):
        return _back(board)
    for turn in turns:
        if board.units[turn.hero].cell != turn.cell:
            if turn.cell in board.at:
                return _back(board)
            return Order("move", turn.hero, turn.cell), _why_step(unstepped, turn)
        if turn.ability:
            name, ability = words.name_of(board.units[turn.hero]), ABILITY_NAMES[turn.ability]
            reason = tr(
                "{name} uses {ability} at {cell}.",
                name=name,
                ability=ability,
                cell=words.place(turn.target),
            )
            return _use(turn), joined([reason, _effects(board, turn)])
        take_turn(unstepped, turn)
    outcome = outlook(board, forecast(board))
    return Order("end"), joined([tr("End the round: there is nothing better to do."), outcome])


def _back(board: Board) -> tuple[Order, str]:
    _, then = advice(after(board, Order("back")))
    return Order("back"), joined([tr("Take your steps back first."), then])


def _use(turn: Turn) -> Order:
    return Order("use", turn.hero, turn.target, turn.ability)


def _why_step(board: Board, turn: Turn) -> str:
    hero, there = board.units[turn.hero], after(board, Order("move", turn.hero, turn.cell))
    move = tr("Move {name} to {cell}.", name=words.name_of(hero), cell=words.place(turn.cell))
    if turn.ability:
        home = tr("That is home ground.") * board.is_at_home(hero, turn.cell)
        move = tr(
            "Move {name} to {cell}, for {ability}.",
            name=words.name_of(hero),
            cell=words.place(turn.cell),
            ability=ABILITY_NAMES[turn.ability],
        )
        return joined([move, home, _effects(there, turn)])
    return joined(
        [move, _then(_gains(board, there)) or tr("That is a better place for the next round.")]
    )


def _effects(board: Board, turn: Turn) -> str:
    now = after(board, _use(turn))
    gains = _gains(board, now) if now.outcome == "playing" else []
    return joined([effect_of(board, now, _use(turn)), _then(gains)])


def _then(gains: list[str]) -> str:
    return tr("As the round ends: {gains}.", gains=joined(gains, "; ")) if gains else ""


def _gains(before: Board, now: Board) -> list[str]:
    """Clauses that say how the round would end better on `now` than on `before`."""
    was, will = forecast(before), forecast(now)
    gains = []
    for old, old_end, new, new_end in zip(
        before.units, was.units, now.units, will.units, strict=False
    ):
        spared = (old.health - old_end.health) - (new.health - new_end.health)
        if new.side == "foe" and spared < 0 and new.health > new_end.health:
            name, damage = words.name_of(new), new.health - new_end.health
            gains.append(
                tr("{name} takes {damage}", name=name, damage=damage)
                if new_end.health
                else tr("{name} dies", name=name)
            )
        elif new.side != "foe" and spared > 0 and old.health > old_end.health:
            gains.append(tr("{name} is spared {spared}", name=words.name_of(new), spared=spared))
    for angel in now.due(now.field.angels):
        if (taker := now.unit_at(angel.cell)) and before.at.get(angel.cell) != taker.number:
            gains.append(
                tr(
                    "{angel} lands on {name}",
                    angel=ANGEL_NAMES[angel.name],
                    name=words.name_of(taker),
                )
            )
    if will.count > was.count:
        counts = {"hold": tr("the circle is held"), "gather": tr("a seed is gathered")}
        gains.append(counts.get(now.field.objective, tr("the objective comes nearer")))
    if len(will.units) < len(was.units):
        gains.append(tr("a foe is kept from coming up"))
    return gains


def _choice(campaign: Campaign, board: Board, offer: tuple[Choice, ...]) -> tuple[Order, str]:
    if campaign.offer == "party":
        best = next(c for c in offer if KINDS[c.id].home not in campaign.mission.grounds)
        name, terrain = words.UNIT_NAMES[best.id], words.home_of(best.id)
        why = tr(
            "The first field lacks the home ground of {name}: {terrain}.",
            name=name,
            terrain=terrain,
        )
    elif campaign.offer == "mission":
        wounds = sum(hero.maximum - hero.health for hero in board.units[:PARTY])
        best = offer[wounds <= _FEW_WOUNDS]
        why = tr("The party lacks {wounds} health, and the quiet road heals.", wounds=wounds)
        why = why if best is offer[0] else tr("The party needs no rest, so take two upgrades.")
    else:
        best = min(offer, key=lambda choice: list(words.UPGRADES).index(choice.id))
        why = tr("Of these it helps in the most rounds: {upgrade}", upgrade=best.text)
    return Order("choose", offer.index(best)), joined(
        [tr("Choose this: {name}.", name=best.name), why]
    )
