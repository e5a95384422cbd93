"""Settling whether what is left blank is empty cells, or only padding round the grid."""

from components.faults import BadInput
from components.words import tr
from levels.grids.tokens import Row, Tokens, two_boards

MOST_FIELDS = 400_000


def settle_tabs(rows: list[Row], tokens: Tokens, trimmed_tabs: bool) -> list[Row]:
    """`settle_blanks` for rows parted by tabs, which may be doubled to line the columns up.

    Doubled tabs count as one only where no board has a cell for each.
    """
    settled = settle_blanks(rows, tokens, trimmed_tabs)
    if not tokens.fits or tokens.fits([row.cells for row in settled]):
        return settled
    halved = [Row(number, cells[::2]) for number, cells in rows if not any(cells[1::2])]
    tight = [Row(number, list(filter(None, cells))) for number, cells in rows if any(cells)]
    halved = settle_blanks(halved, tokens, trimmed_tabs) if len(halved) == len(rows) else []
    for reading in (halved, tight):
        if reading and tokens.fits([row.cells for row in reading]):
            return reading
    return settled


def settle_blanks(rows: list[Row], tokens: Tokens, trimmed_tabs: bool) -> list[Row]:
    """Decide which blank rows and columns are cells, and drop those that are padding.

    `trimmed_tabs` says that tabs part the cells, and that an editor may have cut the last.
    """
    written = [row for row in rows if any(row.cells)]
    tight = [Row(number, list(filter(None, cells))) for number, cells in written]
    if not (tokens.empty and written):
        return tight
    columns = sorted({x for row in written for x, cell in enumerate(row.cells) if cell})
    left, right = columns[0], columns[-1] + 1
    spelled = any(tokens.is_empty(cell) for row in tight for cell in row.cells)
    holes = any("" in row.cells[left:right] for row in written)
    inner = range(written[0].number, written[-1].number + 1)
    spacers = all(len(row.cells) == len(columns) for row in tight)  # blanks fill whole columns
    may_lose_rows = trimmed_tabs and holes and not spelled and not (spacers and tokens.fits)
    lost = [row for row in rows if may_lose_rows and not row.cells and row.number in inner]
    rows = [row for row in rows if any(row.cells) or len(row.cells) >= max(2, right)]
    gaps = [row for row in rows if not any(row.cells) and row.number in inner]
    if any(len(row.cells) < right for row in written):
        if spelled and not gaps:
            return tight
        if not holes or (tokens.joined and not spelled):  # how wide it was is unknown
            return written
    width = max(right, min(len(row.cells) for row in written))
    if width * (len(rows) + len(lost)) > MOST_FIELDS:
        raise BadInput(tr("a board file has at most {most} cells", most=MOST_FIELDS))

    def cut(kept: list[Row], start: int, end: int) -> list[Row]:
        return [Row(number, (cells + [""] * end)[start:end]) for number, cells in kept]

    within = [row for row in rows if row.number in inner]
    whole, boxed = cut(rows, 0, width), cut(within, left, right)
    if lost:
        choices = [[cut(sorted(within + lost), left, right), boxed]]
    elif not tokens.fits:
        choices = [[boxed]]
    elif spelled:
        choices = [[boxed, tight] if gaps and spacers else [tight] if spacers else [boxed]]
    else:
        varied = len({cell for row in tight for cell in row.cells}) > 1
        choices = [[whole, boxed] if varied and not holes and not gaps else [whole]]
    choices += [[cut(written, 0, width)], [tight] * (spelled or spacers), [whole]]
    choices.append([boxed, cut(rows, left, right), cut(within, 0, width)])
    return _only_board(choices, tokens)


def _only_board(choices: list[list[list[Row]]], tokens: Tokens) -> list[Row]:
    """The one reading that could be a board, from the first group with any. Refuses two."""
    for readings in choices:
        boards = [
            rows for rows in readings if not tokens.fits or tokens.fits([r.cells for r in rows])
        ]
        for other in boards[1:]:
            if differing := [
                row for row in boards[0] + other if (row in other) != (row in boards[0])
            ]:
                blank = [row for row in differing if not any(row.cells)]
                raise two_boards(
                    (blank or differing)[0].number,
                    tr("this blank row may be cells or padding")
                    if blank
                    else tr("a blank column may be cells or padding"),
                    tr(
                        "Write '{empty}' in each empty cell, and leave out the rest",
                        empty=tokens.empty[0],
                    ),
                )
        if boards:
            return boards[0]
    return choices[0][0]
