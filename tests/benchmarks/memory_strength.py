"""The computer's three strengths over 300 seeds, against players of the same three memories."""

from levels.rng import Rng
from systems.memory.recall import SPANS, knowledge
from systems.memory.solver import plan
from systems.memory.table import spelled
from tests.benchmarks.report import figure
from tests.playing import play

SEEDS = range(1, 301)


def duel(seed, person, computer):
    """The computer's share of the pairs, and whether it won. The person flips once a second."""
    run, rng = play("memory", seed=seed, rows=4, columns=6, opponent=computer), Rng(seed, "person")
    while run.status == "playing":
        aim, cells = plan(knowledge(run.world, SPANS[person]))
        run.play(f"flip {spelled(cells[0] if aim == 'pair' else rng.choice(cells))}")
    scene = run.scene()
    theirs, its = scene.facts["scores"]
    return sum(matched.seat for matched in scene.detail.matched.values()) / 24, its > theirs


def main():
    for person in SPANS:
        for computer in SPANS:
            games = [duel(seed, person, computer) for seed in SEEDS]
            pairs, wins = (100 * sum(column) / len(games) for column in zip(*games, strict=True))
            name = f"The {computer} computer beats a {person} person"
            figure(name, wins, "%", baseline=f"takes {pairs:.0f}% of the pairs")
