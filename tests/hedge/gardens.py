"""Small gardens for tests, with the hand, oil and ghosts that a test chooses."""

from components.hedge import Ended, Schedule, Stock, Troop, Wave
from systems.world import ROOT
from tests.playing import play

BAR, ELBOW = ((0, 0), (1, 0)), ((0, 0), (1, 0), (0, 1))


def garden(picture, moves="", *troops, hand=(BAR, ELBOW), oil=50):
    """Rows are between slashes. Each of the two waves has the troops, and earns 10 oil."""
    run = play("hedge", board=picture.replace("/", "\n"), mode="skirmish")
    run.world.put(ROOT, Schedule((Wave(hand, troops or (troop("shade"),), 10),) * 2))
    run.world.put(ROOT, Stock(oil, hand))
    for move in filter(None, moves.split(";")):
        refusal = run.play(move).refusal
        assert not refusal, refusal
    return run


def troop(kind, count=1, health=100):
    return Troop(kind, count, health, 0)


def health_left(run):
    """Call the wave, and return each ghost's health as it arrives or is dispelled."""
    return [event.fate.health for event in run.play("wave").events if isinstance(event, Ended)]


def facts(run):
    return run.scene().facts
