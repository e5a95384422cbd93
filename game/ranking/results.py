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
    return (
        tr("Assisted by {join}.", join=" and ".join(helps))
        if helps
        else tr("No undo, and no hint.")
    )


def marks_of(assisted: bool, repeat: bool) -> str:
    return ", ".join(["assisted"] * assisted + ["repeat"] * repeat)


def result_text(run: Playthrough) -> str:
    own = row_of(run) if run.rules.own_result else run
    points = f" with {counted(own.score, 'point')}" if own.score else ""
    return tr(
        "{game}, {outcomes}{points} after {counted} in {time}. {assistance}",
        game=run.game.title,
        outcomes=OUTCOMES[own.status],
        points=points,
        counted=counted(run.moves, "move"),
        time=clock_text(run.stamp),
        assistance=assistance(run.undos, run.hints),
    )


def daily_line(run: Playthrough) -> str:
    """`Daily 2026-12-25, streak 3` for a run of a daily, and nothing for any other."""
    day = date_of(run.game, run.start.world_key)
    return tr("Daily {date}, streak {days}", date=str(day), days=streak()) if day else ""


def chat_message(run: Playthrough) -> tuple[str, bool]:
    """The message to post about a run, and whether a daily's had to leave the run out."""
    invitation = tr("Play the same world: {share_code}", share_code=share_code(run.start))
    attempt = "A repeat." if REPEAT_NOTE in run.notes else tr("First attempt.")
    if not (daily := daily_line(run)):
        repeat = f" {attempt}" * (REPEAT_NOTE in run.notes)
        return tr(
            "Seedcade {result_text}{repeat} {invitation}",
            result_text=result_text(run),
            repeat=repeat,
            invitation=invitation,
        ), False
    words, challenge = (
        tr(
            "Seedcade {daily}. {result_text} {attempt}",
            daily=daily,
            result_text=result_text(run),
            attempt=attempt,
        ),
        challenge_code(run),
    )
    if challenge and len(words) + len(challenge) < FITS_A_CHAT:
        return f"{words}\n{challenge}", False
    return tr(
        "{words}\nThe run is too long for this message. {invitation}",
        words=words,
        invitation=invitation,
    ), True
