"""Layouts of Memory: rows of faces, dealt from a seed or read from a board file."""

import re

from components.faults import BadInput, quoted
from components.memory import (
    ALL_EMBLEMS,
    CARD_LIMITS,
    DOG,
    EMBLEMS,
    FACE_DOWN,
    FEWEST_CARDS,
    LONGEST_SIDE,
    MOST_CARDS,
    NO_CARD,
)
from components.plurals import counted
from levels.rng import Rng
from levels.text_files import numbered_lines

Layout = list[list[str]]

DOG_FROM = 6  # cards
_SEPARATOR = re.compile(r" ?[,;\t] ?| ")
_TOKENS = frozenset(ALL_EMBLEMS + DOG + NO_CARD)


def cards_dealt(rows: int, columns: int) -> int:
    return rows * columns // 2 * 2


def deal(rng: Rng, rows: int, columns: int) -> Layout:
    cards = cards_dealt(rows, columns)
    if not FEWEST_CARDS <= cards <= MOST_CARDS:
        raise BadInput(
            f"{CARD_LIMITS}, and {rows} by {columns} gives {cards}. "
            f"Rows times columns must be {FEWEST_CARDS} to {MOST_CARDS + 1}."
        )
    emblems = list(EMBLEMS)
    rng.shuffle(emblems)
    faces = 2 * ([DOG] * (cards >= DOG_FROM) + emblems)[: cards // 2]
    rng.shuffle(faces)
    if cards < rows * columns:
        faces.insert(cards // 2, NO_CARD)  # both sides are odd, so this is the very middle
    return [faces[y * columns : (y + 1) * columns] for y in range(rows)]


def without_dog(layout: Layout) -> Layout:
    """The same layout, with the first emblem that it lacks in the dog's place."""
    used = {face for row in layout for face in row}
    spare = next((face for face in ALL_EMBLEMS if face not in used), DOG)
    return [[spare if face == DOG else face for face in row] for row in layout]


def parse_board(data: bytes) -> Layout:
    lines = [(number, line) for number, line in numbered_lines(data) if line.strip(",; \t")]
    if not lines:
        raise BadInput("the board is empty")
    if len(lines) > LONGEST_SIDE:
        raise BadInput(f"line {lines[LONGEST_SIDE][0]}: a board has at most {LONGEST_SIDE} rows")
    numbers = [number for number, _ in lines]
    rows = _without_margins([_fields(line) for _, line in lines])
    layout = [_parse_row(number, row) for number, row in zip(numbers, rows, strict=True)]
    for number, row in zip(numbers, layout, strict=True):
        if len(row) != len(layout[0]):
            raise BadInput(
                f"line {number}: this row has {counted(len(row), 'cell')}, "
                f"and the first has {len(layout[0])}. Write '{NO_CARD}' where there is no card"
            )
    _require_pairs(numbers, layout)
    return layout


def _fields(line: str) -> list[str]:
    spaced_once = " ".join(filter(None, line.split(" ")))
    return [field.strip('"') for field in _SEPARATOR.split(spaced_once)]


def _without_margins(rows: list[list[str]]) -> list[list[str]]:
    """A spreadsheet's blank cell is no card, unless it lies outside all that is written."""
    written = [column for row in rows for column, field in enumerate(row) if field]
    return [row[min(written, default=0) : max(written, default=0) + 1] for row in rows]


def _parse_row(number: int, fields: list[str]) -> list[str]:
    if len(fields) > LONGEST_SIDE:
        raise BadInput(f"line {number}: a row has at most {LONGEST_SIDE} cells, not {len(fields)}")
    faces = [field.lower() or NO_CARD for field in fields]
    for column, face in enumerate(faces, start=1):
        if face not in _TOKENS:
            fault = "hides its card" if face == FACE_DOWN else "is not a card"
            raise BadInput(
                f"line {number}, column {column}: {quoted(fields[column - 1])} {fault}. Write a to "
                f"l, '{DOG}' for Hair of the Dog or '{NO_CARD}' for no card, between spaces"
            )
    return faces


def _require_pairs(numbers: list[int], layout: Layout) -> None:
    places: dict[str, list[str]] = {}
    for number, row in zip(numbers, layout, strict=True):
        for column, face in enumerate(row, start=1):
            if face != NO_CARD:
                places.setdefault(face, []).append(f"line {number}, column {column}")
    cards = sum(map(len, places.values()))
    if not FEWEST_CARDS <= cards <= MOST_CARDS:
        raise BadInput(f"{CARD_LIMITS}, and this board has {cards}")
    for face, found in places.items():
        if len(found) != 2:
            fault = "has no partner" if len(found) == 1 else f"appears {len(found)} times"
            raise BadInput(f"{found[:3][-1]}: '{face}' {fault}. Each face makes exactly one pair")
