"""Players of three strengths, and blunders planted in good runs, for the review's benchmark."""

import random
from importlib import import_module

from components.grid import DIRECTIONS
from game.catalog import find_game
from game.codes.challenge_codes import claim_of
from game.playthrough import Playthrough
from game.review.moves import rate_moves
from game.start import new_start

LATEST = {"memory": 8}  # the move after which a blunder may be planted: a short game runs out


def rated(run):
    return [move for move in rate_moves(claim_of(run), alone=True) if move]


def any_moves(run):
    """Every move that might be legal, read from the scene."""
    scene, name = run.scene(), run.game.name
    cells = [(x, y) for y in range(scene.height) for x in range(scene.width)]
    if name == "mines":
        return [f"open {x} {y}" for x, y in cells if scene.board[y][x] == "#"]
    if name == "memory":
        return [f"flip {x} {y}" for x, y in cells]
    if name == "gems":
        lines = import_module("levels.gems.lines")
        board = import_module("systems.gems.cells").board_of(run.world)
        return list(map(import_module("systems.gems.hint").move_of, lines.legal_swaps(board)))
    if name == "hedge":  # a wave is about as likely as a legal build
        kinds = ("plant 0", "hang candle", "hang moon")
        return [f"{kind} {x} {y}" for x, y in cells for kind in kinds] + ["wave"] * 40
    offers = [f"choose {n}" for n in range(len(scene.facts.get("offer", ())))]
    if "intents" in scene.facts:
        return offers or ["end", *_orders(scene.facts["heroes"])]
    return [*DIRECTIONS, "wait", *offers]


def _orders(heroes):
    for hero in heroes:
        yield from (f"move {hero['class']} {x} {y}" for x, y in hero["steps"])
        for name, cells in hero["abilities"].items():
            yield from (f"use {hero['class']} {name} {x} {y}" for x, y in cells)


def play_any(run, rng, other_than=None):
    moves = [move for move in any_moves(run) if move != other_than]
    rng.shuffle(moves)
    return any(not run.play(move).refusal for move in moves)


def play_run(name, options, seed, errs, most_moves):
    """It plays a random move other than the hint with the chance `errs`. At 1, any move."""
    run, rng = Playthrough(new_start(find_game(name), seed, options)), random.Random(seed)
    while run.status == "playing" and run.moves < most_moves:
        hint = run.hint().move if errs < 1 else None
        if not (rng.random() < errs and play_any(run, rng, hint)):
            _follow(run, hint)
    return run


def play_with_a_blunder(name, options, seed, most_moves):
    """Hints, but for one blunder, made at the first chance after a random move. And its number."""
    run, rng = Playthrough(new_start(find_game(name), seed, options)), random.Random(seed)
    after, planted = rng.randrange(min(most_moves // 2, LATEST.get(name, most_moves))), None
    while run.status == "playing" and run.moves < most_moves:
        hint = run.hint()
        if not planted and run.moves >= after:
            kind = BLUNDERS.get(options.get("mode")) or BLUNDERS[name]
            blunders = (move for move in kind(run, hint) if move != hint.move)
            if any(not run.play(move).refusal for move in blunders):
                planted = run.moves
                continue
        _follow(run, hint.move)
    return run, planted


def _follow(run, hinted):
    """In real time, `auto` waits for the moment of the next turn."""
    assert not run.play("auto" if run.clocked else hinted).refusal


def _tried(run, moves, measure):
    """What each legal move really leads to. A blunder is chosen by this, never by a rating."""
    for move in moves:
        if not run.play(move).refusal:
            outcome = measure(run)
            run.play("undo")
            yield move, outcome


def _needless_guess(run, hint):
    """A cell that is safe, though no number touches it, while the hint has a proof."""
    shown, truth = run.scene().board, run.scene(reveal=True).board
    for move in any_moves(run) if hint.detail.kind != "guess" and run.moves else ():
        x, y = map(int, move.split()[1:])
        around = "".join(row[max(0, x - 1) : x + 2] for row in shown[max(0, y - 1) : y + 2])
        if truth[y][x] != "*" and set(around) == {"#"}:
            yield move


def _out_of_the_corner(run, hint):
    def cornered(run):
        rows = [row.split() for row in run.scene().board]
        corners = [rows[y][x] for y in (0, -1) for x in (0, -1)]
        return str(run.scene().facts["best_tile"]) in corners

    if run.scene().facts["best_tile"] >= 64 and cornered(run):
        kept = dict(_tried(run, DIRECTIONS, cornered))
        yield from (move for move in kept if kept[hint.move] and not kept[move])


def _plain_match(run, hint):
    """The swap that scores least, when the hint's makes a special."""
    if any(word in hint.reason for word in ("a striped", "a prism", "bomb,", "bomb and")):
        scores = dict(_tried(run, any_moves(run), lambda run: run.score))
        yield from [m for m in sorted(scores, key=scores.get) if scores[m] < max(scores.values())][
            :1
        ]


def _forgotten_pair(run, hint):
    if hint.detail.face and len(run.scene().detail.showing) == 1:
        yield from any_moves(run)


def _into_harm(run, hint):
    """A step on to a hazard or beside a ghost, which costs health when the hint's does not."""
    scene = run.scene()
    x, y = scene.facts["position"]
    ends = {move: _end(x, y, move) for move in (*DIRECTIONS, "wait")}
    rash = [
        move
        for move, (x, y) in ends.items()
        if [x, y] in scene.facts["danger"] or scene.board[y][x : x + 1] in ("x", "r")
    ]
    if rash and "no escape" not in hint.reason:
        health = dict(_tried(run, [hint.move, *rash], lambda run: run.scene().facts["health"]))
        yield from (
            m for m in rash if health.get(m, 1000) < scene.facts["health"] <= health[hint.move]
        )


def _into_doom(run, hint):
    """A step that kills the player, when the hint's does not."""
    alive = dict(_tried(run, any_moves(run), lambda r: r.scene().detail.heroes[0].fighter.health))
    yield from (move for move in alive if alive.get(hint.move, 0) > 0 >= alive[move])


def _idle_round(run, hint):
    """Ending a round of Tactics at once, when that costs 3 more health than the hints' round."""

    def health_after(move):
        copy, turns = run.copy_at(run.moves), run.scene().facts["round"]
        while (facts := copy.scene().facts)["round"] == turns and not facts["offer"]:
            if copy.play(move).refusal:
                break
        return sum(hero["health"] for hero in facts["heroes"])

    if not run.scene().facts["offer"] and health_after("end") + 3 <= health_after("auto"):
        yield "end"


def _into_a_ghost(run, hint):
    """A turn of Chase that is caught within half a second, when the hint's is not."""

    def is_caught(move):
        copy = run.copy_at(run.moves)
        copy.play(move, run.stamp)
        return any(
            getattr(e, "id", "") == "caught" for e in copy.play("wait", run.stamp + 500).events
        )

    if not is_caught(hint.move):
        yield from (f"@{run.stamp} {move}" for move in DIRECTIONS if is_caught(move))


def _unready_wave(run, hint):
    """Calling a wave of Hedge that costs 3 health or more than it would after the hints' builds."""
    coach = import_module("systems.hedge.coach")
    outlook = import_module("systems.hedge.outlook").outlook_of(run.world)
    return ["wave"] * (coach.damage_in(outlook) - coach.damage_in(coach.finished(outlook)) >= 3)


def _end(x, y, move):
    step = DIRECTIONS.get(move)
    return (x + step.dx, y + step.dy) if step else (x, y)


BLUNDERS = {
    "mines": _needless_guess,
    "2048": _out_of_the_corner,
    "gems": _plain_match,
    "memory": _forgotten_pair,
    "dungeon": _into_harm,
    "league": _into_doom,
    "tactics": _idle_round,
    "chase": _into_a_ghost,
    "hedge": _unready_wave,
}
