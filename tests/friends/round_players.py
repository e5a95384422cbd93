"""Two scripted players of the second generator's rounds: the check, and a middling player.

The middling player shares no judgement with the reference players that set the pars.
"""

import math
import random

from msgspec import structs

from game.cup.generator2 import dungeon, gems, hedge, league, mines, twenty48
from game.cup.scoring import measured
from game.playthrough import Playthrough
from game.storage.scores import row_of
from levels.gems.lines import legal_swaps
from systems.gems.cells import board_of
from systems.mines.cells import sight_of
from systems.mines.scene import hint_of
from systems.mines.solver import advise
from systems.twenty48.lookahead import rate_swipes
from systems.twenty48.scene import values
from tests.benchmarks.expedition_players import heedless
from tests.benchmarks.review_players import play_any

RUSH_MS = 120_000


def checked(round, ms=1000):
    """A run of the round that is played by its check, through the real rules."""
    run = Playthrough(round.start)
    for move in CHECKS[round.game](run):
        if run.status == "playing":
            assert not run.play(move, run.stamp + ms).refusal, (round, move)
    return run


def middling(round, number, slowness=1, errs=0):
    """One attempt of a middling player, at `slowness` times their usual time.

    After each move it makes any other, with the chance `errs`.
    """
    run, chance = Playthrough(round.start), random.Random(f"{round.seed} {number}")
    for move, ms in MIDDLING[round.game](run, round.kind, chance):
        pause = ms if run.clocked else int(slowness * ms * chance.gammavariate(3, 1 / 3))
        run.play(move, run.stamp + pause)
        if errs and run.status == "playing" and chance.random() < errs:
            _wander(run, chance)
        if run.status != "playing" or run.moves > 2000:
            break
    return run


def at_twice_par(round):
    """A run of twice par in time or in moves, or as near to it as a careless player comes.

    It mixes random moves into the middling player's, more in each try. A rush keeps its length.
    """
    runs = []
    for errs in (0, 0.15, 0.3, 0.5, 0.7) if round.measure in ("moves", "attempts") else (0,):
        runs.append(run := middling(round, 0, 2, errs))
        if measured(round, row_of(run)) >= 2 * round.par:
            break
    return max(runs, key=lambda run: run.moves)


def _wander(run, chance):
    if run.game.name == "mines":  # a flag, put on and taken off
        x, y = (chance.randrange(side) for side in (run.options.width, run.options.height))
        for _ in range(2):
            run.play(f"flag {x} {y}", run.stamp + chance.randrange(2000))
    elif run.game.name != "memory":
        play_any(run, chance)
    elif run.moves % 2 == 0:  # two attempts that are sure to miss
        scene = run.scene(reveal=True)
        cards = {card.sprite: card for card in scene.pieces if card.id not in scene.detail.matched}
        for _ in range(2 * (len(cards) > 1)):
            for card in chance.sample(list(cards.values()), 2):
                run.play(f"flip {card.x} {card.y}", run.stamp + chance.randrange(4000))


def _open_every_safe_cell(run):
    layout = mines.layout_of(run.start)
    for cell in (layout.start, *layout.clicks()):
        x, y = layout.shape.xy(cell)
        if run.scene().board[y][x] == "#":
            yield f"open {x} {y}"


def _match_every_pair(run):
    cards = sorted(run.scene(reveal=True).pieces, key=lambda card: card.sprite)
    return [f"flip {card.x} {card.y}" for card in cards]


def _follow_the_battle_s_line(run):
    return [
        entry.move for entry in league.won_by_its_line(run.start, run.start.seed % 4).history.log
    ]


def _walk_a_sure_way(run):
    return [entry.move for entry in dungeon.walked(run.start).history.log]


def _last_the_rush(run):
    chance = random.Random(run.start.seed)
    while run.stamp < RUSH_MS - 1000:
        yield chance.choice(twenty48.WAYS)
    run.pass_time(RUSH_MS)


CHECKS = {
    "2048": lambda run: next(twenty48.winning_lines(run.start)),
    "mines": _open_every_safe_cell,
    "memory": _match_every_pair,
    "gems": lambda run: next(gems.winning_lines(run.start)),
    "league": _follow_the_battle_s_line,
    "chase": _last_the_rush,
    "dungeon": _walk_a_sure_way,
    "hedge": lambda run: hedge.winning_line(run.start),
}


def _swipes(run, kind, chance):
    """Looks two swipes ahead, and often settles for the second best unless the board is full.

    It thinks longer the fuller the board is.
    """
    while True:
        worths = rate_swipes(board := values(run.world))
        ways, room = sorted(worths, key=worths.get), sum(row.count(0) for row in board)
        slips = len(ways) > 1 and chance.random() < min(0.15, 0.03 * (room - 2))
        yield ways[-1 - slips], 250 + 3000 // (1 + room)


def _clicks(run, kind, chance):
    """Takes the hints' deductions, and thinks longer where one needs several numbers."""
    while True:
        hint = run.rules.hint(run.world)
        if kind == "mines-thrift":  # it keeps the mines in its head
            sight = structs.replace(sight_of(run.world), has_flags=False)
            hint = hint_of(sight, advise(sight))
        thought = 4000 * (len(hint.detail.clues) > 1)
        yield hint.move, (1500 if kind == "mines-flagless" else 1000) + thought


def _flips(run, kind, chance):
    """Goes along the rows, and holds only the last few cards in mind."""
    span = 6 if kind == "memory-pairs" else 5
    cards, held = list(run.scene(reveal=True).pieces), []

    def partner(card):
        return next((c for c in held if c != card and c.sprite == card.sprite), None)

    def fresh(but=None):
        return chance.choice([card for card in cards if card not in held and card != but][:2])

    while cards:
        first = next((card for card in held if partner(card)), None) or fresh()
        second = partner(first) or fresh(first)
        yield from ((f"flip {card.x} {card.y}", 1300) for card in (first, second))
        cards = [card for card in cards if card not in (first, second)]
        held = [card for card in held if card not in (first, second)]
        if first.sprite != second.sprite:
            cards += [first, second]
            held += [first, second]
            while len(held) > span - 2:
                held.pop(chance.randrange(len(held)))


def _swaps(run, kind, chance):
    """Finds the hint's swap half of the time, and otherwise makes any."""
    while True:
        one, other = chance.choice(legal_swaps(board_of(run.world)))
        any_swap = f"swap {one % 8} {one // 8} {'right' if other == one + 1 else 'down'}"
        yield run.rules.hint(run.world).move if chance.random() < 0.5 else any_swap, 4000


def _orders(run, kind, chance):
    """Takes any party, and follows the hints."""
    yield f"choose {chance.randrange(4)}", 0
    while True:
        yield run.rules.hint(run.world).move, 5000


def _builds(run, kind, chance):
    """Follows the hints, but now and then calls a wave that would do little harm."""
    while True:
        is_rash = run.scene().facts["forecast"]["damage"] <= 2 and chance.random() < 0.1
        yield "wave" if is_rash else run.rules.hint(run.world).move, 8000


def _steps(run, kind, chance):
    """Follows the hints, but for one step in twenty-five.

    With the level in sight it walks straight for its goal, unless a ghost is near.
    """
    straight = heedless(waits=False)
    while True:
        facts = run.scene().facts
        far = [math.dist(ghost["position"], facts["position"]) > 3 for ghost in facts["ghosts"]]
        is_calm = kind == "dungeon-lit" and all(far)
        move = straight(run.world) if is_calm else run.rules.hint(run.world).move
        yield chance.choice(twenty48.WAYS) if chance.random() < 0.04 else move, 1100


def _turns(run, kind, chance):
    """Steers as the hints would, but looks only about five times a second."""
    latest = ""
    while run.status == "playing":
        run.pass_time(run.stamp + 20 * chance.randrange(6, 16))
        if run.status == "playing" and (move := run.rules.hint(run.world).move) != latest:
            yield (latest := move), 0


MIDDLING = {
    "2048": _swipes,
    "mines": _clicks,
    "memory": _flips,
    "gems": _swaps,
    "league": _orders,
    "chase": _turns,
    "dungeon": _steps,
    "hedge": _builds,
}
