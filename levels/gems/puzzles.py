"""Level files: those beside this module, and any that a player writes."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from components.faults import BadInput, quoted
from components.gems import (
    BLOCK,
    COLOURS,
    FEWEST_COLOURS,
    SEED,
    SHAPES,
    Board,
    Caption,
    Counts,
    Layers,
    Puzzle,
)
from components.words import joined, tr
from levels.gems.board import parse_puzzle_board
from levels.gems.goals import in_words
from levels.text_files import decode, fault_at

FOLDER = Path(__file__).parent
UNNAMED = tr("Your own puzzle")
_KEYS = ("name", "tip", "colours", "moves", "stars", "goal", "board")
_GOALS = ("score", "blocks", "ice", "seeds", *SHAPES.values())
_FENCE = re.compile(r"(?:`{3,}+|^[ \t]*+~{3,}+)(?:[ \t]*+[A-Za-z]++[ \t]*+$)?", re.MULTILINE)
_SETTING = re.compile(r"""^(?!sep=)[ \t>`]*["']?[A-Za-z]{3,}["']?[ \t]*=""", re.MULTILINE)
_MOST_MOVES, _MOST_WANTED, _MOST_GOALS = 999, 999_999, 4
_LONGEST_NAME, _LONGEST_TIP, _LONGEST_FILE = 40, 120, 20_000


class Level(NamedTuple):
    caption: Caption
    colours: int
    puzzle: Puzzle
    board: Board
    ice: Layers = ()


@cache
def level(number: int) -> Level:
    path = FOLDER / f"{number:02}.toml"
    try:
        return parse_level(decode(path.read_bytes()))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    except BadInput as error:
        raise BadInput(joined([f"{path}: ", error.words, "."], "")) from None


def is_level(text: str) -> bool:
    """Whether the text is a level file with settings, and not a bare board."""
    return bool(_SETTING.search(text))


def parse_level(text: str) -> Level:
    file = _File(text)
    for key in file.values:
        if key not in _KEYS:
            raise file.fault(
                key,
                tr("a level has no {key}. It has: {keys}", key=quoted(key), keys=", ".join(_KEYS)),
            )
    board, ice = parse_puzzle_board(file.rows())
    colours = file.number("colours", file.values.get("colours", 6), FEWEST_COLOURS, len(COLOURS))
    moves = file.number("moves", file.required("moves"), 1, _MOST_MOVES)
    goal = _goal(file)
    if cause := out_of_reach(goal, board, colours, ice):
        raise file.fault("goal", cause)
    caption = Caption(
        file.words("name", _LONGEST_NAME) or str(UNNAMED), file.words("tip", _LONGEST_TIP)
    )
    return Level(caption, colours, Puzzle(moves, goal, _spare(file, moves)), board, ice)


def out_of_reach(goal: Counts, board: Board, colours: int, ice: Layers = ()) -> str:
    """Why no play could meet this goal, or "" if it may be met."""
    supplies = {"blocks": board.count(BLOCK), "ice": sum(ice), "seeds": board.count(SEED)}
    for name, supply in supplies.items():
        if goal.get(name, 0) > supply:
            wanted = in_words({name: goal[name]})
            return tr(
                "the goal is {wanted}, and the board has {supply}", wanted=wanted, supply=supply
            )
    for colour in COLOURS[colours:]:
        if goal.get(shape := SHAPES[colour], 0) > sum(token[0] == colour for token in board):
            return tr(
                "the goal needs more of the {shape}, which never falls with {colours} colours",
                shape=shape,
                colours=colours,
            )
    return ""


def _inside_fence(text: str) -> str:
    """A level pasted from a chat, without its quoting, its fence and the words round that.

    Every line keeps its number.
    """
    if all(line[:1] in ("", ">") for line in text.split("\n")):
        text = re.sub(r"(?m)^(?:> ?)+", "", text)
    parts = _FENCE.split(text)
    fenced = next((at for at in range(1, len(parts), 2) if is_level(parts[at])), None)
    if fenced is None:
        return "".join(parts)
    return "\n" * "".join(parts[:fenced]).count("\n") + parts[fenced]


class _File:
    """TOML that remembers its lines, so that every complaint can name one."""

    def __init__(self, text: str) -> None:
        if len(text) > _LONGEST_FILE:
            raise BadInput(
                tr(
                    "a level has at most {most} characters, not {found}",
                    most=_LONGEST_FILE,
                    found=len(text),
                )
            )
        self.lines = _inside_fence(text).split("\n")
        try:
            self.values = tomllib.loads("\n".join(self.lines))
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).partition(" (at ")
            line, *column = map(int, re.findall(r"\d+", place) or [len(self.lines)])
            cause = tr("this level is not valid TOML: {cause}", cause=quoted(cause, 80))
            raise fault_at(line, cause, *column) from None

    def line_of(self, key: str) -> int:
        setting = re.compile(rf"""(^|[\[{{,.])\s*["']?{re.escape(key)}["']?\s*[=\].]""")
        return next((n for n, line in enumerate(self.lines, 1) if setting.search(line)), 1)

    def fault(self, key: str, cause: str) -> BadInput:
        return fault_at(self.line_of(key), cause)

    def required(self, key: str) -> Any:
        if key not in self.values:
            raise self.fault(key, tr("the level does not give its {key}", key=key))
        return self.values[key]

    def number(self, key: str, value: object, least: int, most: int) -> int:
        if type(value) is not int or not least <= value <= most:
            raise self.fault(
                key,
                tr(
                    "{key} must be a whole number from {least} to {most}",
                    key=key,
                    least=least,
                    most=most,
                ),
            )
        return value

    def words(self, key: str, longest: int) -> str:
        value = self.values.get(key, "")
        if isinstance(value, str):
            words = " ".join(unicodedata.normalize("NFC", value).split())
            if len(words) <= longest and "Cc" not in map(unicodedata.category, words):  # English
                return words
        raise self.fault(
            key,
            tr(
                "{key} must be plain text in quotes, {longest} characters at most",
                key=key,
                longest=longest,
            ),
        )

    def rows(self) -> list[tuple[int, str]]:
        board, number = self.required("board"), self.line_of("board")
        if not isinstance(board, str) or not board.strip():
            raise self.fault("board", tr('board must be eight rows between two lines of """'))
        # TOML drops a line break that comes straight after the opening quotes.
        number += self.lines[number - 1].endswith(('"""', "'''"))
        return list(enumerate(board.split("\n"), start=number))


def _goal(file: _File) -> Counts:
    goal = file.required("goal")
    if not isinstance(goal, dict) or not 1 <= len(goal) <= _MOST_GOALS:
        example = "{ score = 900, heart = 12 }"
        raise file.fault(
            "goal",
            tr(
                "goal must be 1 to {most} counts, such as {example}",
                most=_MOST_GOALS,
                example=example,
            ),
        )
    for key, wanted in goal.items():
        if key not in _GOALS:
            raise file.fault(
                key,
                tr(
                    "{key} is not a goal. Goals are: {goals}",
                    key=quoted(key),
                    goals=", ".join(_GOALS),
                ),
            )
        file.number(key, wanted, 1, _MOST_WANTED)
    return {key: goal[key] for key in _GOALS if key in goal}


def _spare(file: _File, moves: int) -> tuple[int, int]:
    spare = file.values.get("stars", [moves // 5, 2 * moves // 5])
    if not isinstance(spare, list) or len(spare) != 2:
        raise file.fault(
            "stars", tr("stars must be the moves to spare for two and three, as [2, 5]")
        )
    second = file.number("stars", spare[0], 0, moves - 1)
    return second, file.number("stars", spare[1], second, moves - 1)
