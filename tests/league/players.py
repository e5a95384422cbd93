"""Players of Tactics for tests and benchmarks: by hints, by greed, and by doing nothing."""

from collections import Counter
from typing import NamedTuple

from components.league_tactics import Order, Struck
from levels.league.tactics.abilities import ABILITIES, abilities_of
from levels.league.tactics.model.heroes import destinations
from systems.league.tactics.preview import after, targets
from systems.league.tactics.situation import board_of
from systems.league.tactics.words import text_of
from tests.playing import play


def by_hints(run):
    return ["auto"]


def by_ending(run):
    return ["end"]


def by_greed(run):
    """The step and ability that take the most health from foes at once."""
    board, best, most = board_of(run.world), [Order("end")], 0
    health = sum(foe.health for foe in board.living("foe"))
    for hero in (hero for hero in board.living("hero") if not hero.acted):
        for cell in destinations(board, hero):
            step = [Order("move", hero.number, cell)] * (cell != hero.cell)
            there = after(board, step[0]) if step else board
            for name in abilities_of(hero.kind):
                for target in targets(there, there.units[hero.number], name):
                    use = Order("use", hero.number, target, name)
                    dealt = health - sum(foe.health for foe in after(there, use).living("foe"))
                    if dealt > most:
                        best, most = [*step, use], dealt
    return [text_of(board, order) for order in best]


class Tally(NamedTuple):
    won: bool
    victories: int
    objective: str  # of the last battle
    rounds: int
    lively_rounds: int  # in which an ability hit or moved someone
    uses: Counter
    moves: int


def campaign(seed, party, player, battles=5):
    """`party` is its number in the first offer. Later choices are the hint's."""
    run = play("league", f"choose {party}", seed=seed, mode="tactics", battles=battles)
    rounds, lively, uses = set(), set(), Counter()
    while run.status == "playing":
        state = run.rules.scene(run.world, False).detail
        if state.offer:
            run.play("auto")
            continue
        rounds.add(now := (state.campaign.battle, state.situation.progress.round))
        for move in player(run):
            before = board_of(run.world).units
            result = run.play(move)
            assert not result.refusal, result.refusal
            for used in (e for e in result.events if isinstance(e, Struck) and e.name in ABILITIES):
                uses[used.name] += 1
                pairs = zip(before, board_of(run.world).units, strict=False)
                if any(a.cell in used.cells or a.cell != b.cell for a, b in pairs if a.health):
                    lively.add(now)
    facts = run.scene().facts
    ending = run.status == "won", facts["victories"], facts["objective"]["name"]
    return Tally(*ending, len(rounds), len(lively), uses, run.moves)
