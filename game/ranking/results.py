"""A run's result in words, for the terminal, the window and a chat."""

from components.durations import clock_text
from components.plurals import counted
from components.words import tr
from game.challenges import challenge_code
from game.codes.challenge_codes import FITS_A_CHAT, REPEAT_NOTE
from game.codes.share_codes import share_code
from game.dailies import date_of
from game.playthrough import Playthrough
from game.ranking.streak import streak
from game.storage.scores import row_of

OUTCOMES = {"won": "won", "lost": "ended", "playing": "unfinished"}


def assistance(undos: int, hints: int) -> str:
    helps = [counted(count, noun) for count, noun in ((undos, "undo"), (hints, "hint")) if count]
    return f"Assisted by {' and '.join(helps)}." if helps else "No undo, and no hint."


def marks_of(assisted: bool, repeat: bool) -> str:
    return ", ".join(["assisted"] * assisted + ["repeat"] * repeat)


def result_text(run: Playthrough) -> str:
    own = row_of(run) if run.rules.own_result else run
    points = f" with {counted(own.score, 'point')}" if own.score else ""
    return (
        f"{run.game.title}, {OUTCOMES[own.status]}{points} after {counted(run.moves, 'move')} "
        f"in {clock_text(run.stamp)}. {assistance(run.undos, run.hints)}"
    )


def daily_line(run: Playthrough) -> str:
    """`Daily 2026-12-25, streak 3` for a run of a daily, and nothing for any other."""
    day = date_of(run.game, run.start.world_key)
    return tr("Daily {date}, streak {days}", date=str(day), days=streak()) if day else ""


def chat_message(run: Playthrough) -> tuple[str, bool]:
    """The message to post about a run, and whether a daily's had to leave the run out."""
    invitation = f"Play the same world: {share_code(run.start)}"
    attempt = "A repeat." if REPEAT_NOTE in run.notes else "First attempt."
    if not (daily := daily_line(run)):
        repeat = f" {attempt}" * (REPEAT_NOTE in run.notes)
        return f"Seedcade {result_text(run)}{repeat} {invitation}", False
    words, challenge = f"Seedcade {daily}. {result_text(run)} {attempt}", challenge_code(run)
    if challenge and len(words) + len(challenge) < FITS_A_CHAT:
        return f"{words}\n{challenge}", False
    return f"{words}\nThe run is too long for this message. {invitation}", True
