"""The message that a finished cup ends in."""

from collections.abc import Sequence

from components.faults import BadInput
from components.words import from_stored, joined, shown, tr
from game.catalog import find_game
from game.codes.challenge_codes import FITS_A_CHAT, find_challenge
from game.codes.cup_results.result_codes import cup_result_code
from game.cup.cups import Cup
from game.cup.progress import Finished
from game.cup.scoring import MOST, PAR

SQUARES = 5
_EMOJI = {
    "above": "\U0001f7e9",
    "below": "\U0001f7e8",
    "lost": "\U0001f7e5",
    "empty": "\u2b1b",
}
_GAMES = {
    "2048": "\U0001f331",
    "chase": "\U0001f3ee",
    "dungeon": "\U0001f47b",
    "gems": "\U0001f48e",
    "hedge": "\U0001f333",
    "league": "\U0001f6e1\ufe0f",
    "memory": "\U0001f37a",
    "mines": "\U0001f4a3",
}
_STAR, _ASSISTED, _REPEAT = "\u2b50", "\U0001f4a1", "\U0001f501"
_DOT = " \u00b7 "
_CUP, _FIRE = "\U0001f3c6", "\U0001f525"


def squares(round: Finished) -> list[str]:
    """The colours of a round's bar of squares: one filled for each 25 points."""
    kind = "lost" if round.status != "won" else "above" if round.points >= PAR else "below"
    filled = max(1, min(SQUARES, round.points // 25))
    return [kind] * filled + ["empty"] * (SQUARES - filled)


def cup_lines(
    cup: Cup, rounds: Sequence[Finished], streak: int = 0, is_practice: bool = False
) -> str:
    """The part of a cup's message that people read: a heading, a line a round, and the total."""
    heading = f"{_CUP} Seedcade {shown(cup.title)}"  # English
    lines = [joined([heading, cup.character, tr("practice") if is_practice else ""], _DOT)]
    for round, played in zip(cup.rounds, rounds, strict=True):
        bar = "".join(_EMOJI[kind] for kind in squares(played))
        marks = _STAR * (played.points == MOST) + _ASSISTED * played.assisted
        marks += _REPEAT * played.repeat
        result = joined([find_game(round.game).title, from_stored(played.result)], ", ")
        words = joined([str(played.points), result], _DOT)
        lines.append(joined([_GAMES[round.game], bar, words, marks]))
    points = sum(played.points for played in rounds)
    total = tr("Total {points} (par {par})", points=points, par=PAR * len(rounds))
    lines.append(joined([total, _FIRE, tr("streak {days}", days=streak)]) if streak else total)
    return "\n".join(map(shown, lines))


def cup_message(
    cup: Cup, rounds: Sequence[Finished], name: str, streak: int = 0, is_practice: bool = False
) -> str:
    text = cup_lines(cup, rounds, streak, is_practice) + "\n"
    claims = [claim for played in rounds if (claim := find_challenge(played.challenge or ""))]
    if len(claims) < len(rounds):
        raise BadInput(tr("A round of this cup cannot be replayed, so the cup has no code."))
    room = FITS_A_CHAT - len(text.encode("utf-16-le")) // 2  # a chat counts most emoji as two
    return text + cup_result_code(cup.code, claims, name, room, is_practice)
