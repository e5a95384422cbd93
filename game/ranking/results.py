"""A run's result in words, for the terminal, the window and a chat."""

from components.durations import clock_text
from components.words import joined, listed, shown, tr, tr_count
from game.challenges import challenge_code
from game.codes.challenge_codes import FITS_A_CHAT
from game.codes.share_codes import share_code
from game.dailies import date_of
from game.playthrough import REPEAT_NOTE, Playthrough
from game.ranking.streak import streak
from game.storage.scores import row_of

TITLE = "Seedcade"
OUTCOMES = {"won": tr("won"), "lost": tr("ended"), "playing": tr("unfinished")}


def assistance(undos: int, hints: int) -> str:
    helps = [tr_count("{count} undo", "{count} undos", undos)] * bool(undos)
    helps += [tr_count("{count} hint", "{count} hints", hints)] * bool(hints)
    return tr("Assisted by {helps}.", helps=listed(helps)) if helps else tr("No undo, and no hint.")


def marks_of(assisted: bool, repeat: bool) -> str:
    return joined([tr("assisted")] * assisted + [tr("repeat")] * repeat, ", ")


def points_text(points: int) -> str:
    return tr_count("{count} point", "{count} points", points)


def result_text(run: Playthrough) -> str:
    own = row_of(run) if run.rules.own_result else run
    places = {
        "game": run.game.title,
        "outcome": OUTCOMES[own.status],
        "time": clock_text(run.stamp),
    }
    moves = tr_count("{count} move", "{count} moves", run.moves)
    if own.score:
        result = tr(
            "{game}, {outcome} with {points} after {moves} in {time}.",
            points=points_text(own.score),
            moves=moves,
            **places,
        )
    else:
        result = tr("{game}, {outcome} after {moves} in {time}.", moves=moves, **places)
    return joined([result, assistance(run.undos, run.hints)])


def daily_line(run: Playthrough) -> str:
    """`Daily 2026-12-25, streak 3` for a run of a daily, and nothing for any other."""
    day = date_of(run.game, run.start.world_key)
    return tr("Daily {date}, streak {days}", date=str(day), days=streak()) if day else ""


def chat_message(run: Playthrough, club: str = "") -> tuple[str, bool]:
    """The message to post about a run, and whether a daily's had to leave the run out.

    Given the address of a `club`, a finished daily's has a link to its standings instead.
    """
    invitation = tr("Play the same world: {code}", code=share_code(run.start))
    repeat = tr("A repeat.") * (REPEAT_NOTE in run.notes)
    if not (daily := daily_line(run)):
        return shown(joined([TITLE, result_text(run), repeat, invitation])), False
    words = shown(joined([TITLE, daily + ".", result_text(run), repeat or tr("First attempt.")]))
    if club and run.status != "playing":
        return f"{words}\n{club}/day/{date_of(run.game, run.start.world_key)}", False
    challenge = challenge_code(run)
    if challenge and len(words) + len(challenge) < FITS_A_CHAT:
        return f"{words}\n{challenge}", False
    excuse = joined([tr("The run is too long for this message."), invitation])
    return f"{words}\n{shown(excuse)}", True
