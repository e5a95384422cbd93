"""Layouts of Memory: rows of faces, dealt from a seed or read from a board file."""

from components.faults import BadInput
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
from levels.grids.reader import read_grid
from levels.grids.tokens import Tokens
from levels.rng import Rng
from levels.text_files import decode

Layout = list[list[str]]

DOG_FROM = 6  # cards
_HOW = f"Write a to l, '{DOG}' for Hair of the Dog or '{NO_CARD}' for no card, between spaces"
TOKENS = Tokens(
    f"[{ALL_EMBLEMS}{DOG}{NO_CARD}]",
    f"is not a card. {_HOW}",
    empty=(NO_CARD,),
    complaints={FACE_DOWN: f"hides its card. {_HOW}"},
)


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
    rows = read_grid(decode(data), TOKENS)
    if not rows:
        raise BadInput("the board is empty")
    if len(rows) > LONGEST_SIDE:
        raise BadInput(f"line {rows[LONGEST_SIDE].number}: a board has at most {LONGEST_SIDE} rows")
    numbers, layout = [row.number for row in rows], [row.cells for row in rows]
    for number, row in rows:
        if len(row) > LONGEST_SIDE:
            raise BadInput(f"line {number}: a row has at most {LONGEST_SIDE} cells, not {len(row)}")
        if len(row) != len(layout[0]):
            raise BadInput(
                f"line {number}: this row has {counted(len(row), 'cell')}, "
                f"and the first has {len(layout[0])}. Write '{NO_CARD}' where there is no card"
            )
    _require_pairs(numbers, layout)
    return layout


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
