"""A run's result in words, for the terminal, the window and a chat."""

from components.durations import clock_text
from components.plurals import counted
from game.codes import share_code
from game.playthrough import Playthrough
from game.storage.scores import row_of

OUTCOMES = {"won": "won", "lost": "ended", "playing": "unfinished"}


def assistance(undos: int, hints: int) -> str:
    helps = [counted(count, noun) for count, noun in ((undos, "undo"), (hints, "hint")) if count]
    return f"Assisted by {' and '.join(helps)}." if helps else "No undo, and no hint."


def result_text(run: Playthrough) -> str:
    own = row_of(run) if run.rules.own_result else run
    points = f" with {counted(own.score, 'point')}" if own.score else ""
    return (
        f"{run.game.title}, {OUTCOMES[own.status]}{points} after {counted(run.moves, 'move')} "
        f"in {clock_text(run.stamp)}. {assistance(run.undos, run.hints)}"
    )


def chat_message(run: Playthrough) -> str:
    """ASCII, because X11 cuts other text short on the clipboard."""
    return f"Seedcade {result_text(run)} Play the same world: {share_code(run.start)}"
