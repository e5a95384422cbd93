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
from components.words import joined, tr, tr_count
from levels.grids.reader import read_grid
from levels.grids.tokens import Row, Tokens, uneven_row
from levels.rng import Rng
from levels.text_files import decode, fault_at

Layout = list[list[str]]

DOG_FROM = 6  # cards
_HOW = tr("Write a to l, '*' for Hair of the Dog or '.' for no card, between spaces")
TOKENS = Tokens(
    f"[{ALL_EMBLEMS}{DOG}{NO_CARD}]",
    joined([tr("is not a card"), _HOW], ". "),
    empty=(NO_CARD,),
    complaints={FACE_DOWN: joined([tr("hides its card"), _HOW], ". ")},
)


def cards_dealt(rows: int, columns: int) -> int:
    return rows * columns // 2 * 2


def deal(rng: Rng, rows: int, columns: int) -> Layout:
    cards = cards_dealt(rows, columns)
    if not FEWEST_CARDS <= cards <= MOST_CARDS:
        raise BadInput(
            tr(
                "{limits}, and {rows} by {columns} gives {cards}. Rows times columns must be 4 to"
                " 25.",
                limits=CARD_LIMITS,
                rows=rows,
                columns=columns,
                cards=cards,
            )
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
        raise BadInput(tr("the board is empty"))
    if len(rows) > LONGEST_SIDE:
        raise fault_at(
            rows[LONGEST_SIDE].number,
            tr("a board has at most {most} rows", most=LONGEST_SIDE),
        )
    width = len(rows[0].cells)
    for number, row in rows:
        if len(row) > LONGEST_SIDE:
            raise fault_at(
                number,
                tr(
                    "a row has at most {most} cells, not {found}",
                    most=LONGEST_SIDE,
                    found=len(row),
                ),
            )
        if len(row) != width:
            remedy = tr("Write '.' where there is no card")
            raise fault_at(number, joined([uneven_row(len(row), width), remedy], ". "))
    _require_pairs(rows)
    return [row.cells for row in rows]


def _require_pairs(rows: list[Row]) -> None:
    places: dict[str, list[tuple[int, int]]] = {}
    for number, row in rows:
        for column, face in enumerate(row, start=1):
            if face != NO_CARD:
                places.setdefault(face, []).append((number, column))
    cards = sum(map(len, places.values()))
    if not FEWEST_CARDS <= cards <= MOST_CARDS:
        raise BadInput(tr("{limits}, and this board has {cards}", limits=CARD_LIMITS, cards=cards))
    for face, found in places.items():
        if len(found) != 2:
            cause = (
                tr("'{face}' has no partner", face=face)
                if len(found) == 1
                else tr_count(
                    "'{face}' appears {count} time",
                    "'{face}' appears {count} times",
                    len(found),
                    face=face,
                )
            )
            number, column = found[:3][-1]
            raise fault_at(
                number, joined([cause, tr("Each face makes exactly one pair")], ". "), column
            )
