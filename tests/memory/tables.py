"""Boards, and attempts on them by face."""

from tests.playing import play

EIGHT = """
    a a b b
    c c * *
"""
TWELVE = """
    a a b b
    c c d d
    e e * *
"""


def table(board=EIGHT, **options):
    return play("memory", board=board, **options)


def cells_of(run, face):
    return [f"{p.x} {p.y}" for p in run.scene(reveal=True).pieces if p.sprite == face]


def attempt(run, faces, at=None):
    """`aa` matches the a's and `ab` mismatches. `at` stamps both flips. Returns the scores."""
    stamp = "" if at is None else f"@{at} "
    for cell in (cells_of(run, faces[0])[0], cells_of(run, faces[1])[1]):
        refusal = run.play(f"{stamp}flip {cell}").refusal
        assert not refusal, refusal
    return run.scene().facts["scores"]


def changes(run, attempts):
    """What each of `ab@0 aa@2000` does to the score of the one who makes it."""
    found = []
    for faces, _, at in (word.partition("@") for word in attempts.split()):
        facts = run.scene().facts
        seat = facts["player"]
        found.append(attempt(run, faces, at or None)[seat] - facts["scores"][seat])
    return found
