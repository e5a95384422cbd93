"""Grids drawn a character a cell, in which a space is a cell and editors cut the last ones."""

from components.words import tr
from levels.grids.tokens import Line, Row, two_boards


def picture_rows(lines: list[Line], ends_matter: bool) -> list[Row]:
    """Read a grid drawn a character a cell into rows of one length, with "" for a space.

    `ends_matter` is for a game that spaces lost from the edge would make another game.
    """
    lines = [Line(number, text.rstrip("\t")) for number, text in lines]
    written = [line for line in lines if line.text.strip()]
    if not written:
        return []
    width = len(written[0].text)
    body = [text for number, text in lines if written[0].number <= number <= written[-1].number]
    double_spaced = len(written) > 2 and all(body[::2]) and not any(body[1::2])
    if odd := [line for line in written if len(line.text) != width]:
        if ends_matter:
            cause = tr(
                "it is not as long as line {line}, and a space is a cell",
                line=str(written[0].number),
            )
            raise two_boards(odd[0].number, cause, tr("Write '.' for each empty cell"))
        width = max(len(line.text.rstrip()) for line in written)
        return _rows(written if double_spaced else lines, width)
    rows = [line for line in lines if line.text.strip() or line.text == " " * width]
    untrimmed = any(line.text.endswith(" ") for line in rows)
    spaces = any(" " in line.text for line in rows)
    for number, text in lines:
        inner = written[0].number < number < written[-1].number
        if text.strip() or text == " " * width or (double_spaced and (untrimmed or not spaces)):
            continue
        if ends_matter:
            doubtful = inner or len(text) > 1 or (spaces and not untrimmed)
        else:
            doubtful = inner and not untrimmed and not double_spaced
        if doubtful:
            cause = tr("this empty line may be a row whose spaces were trimmed")
            raise two_boards(number, cause, tr("Remove it, or fill in its cells"))
    return _rows(rows, width)


def _rows(lines: list[Line], width: int) -> list[Row]:
    return [
        Row(number, [c.strip(" ") for c in text[:width].ljust(width)]) for number, text in lines
    ]
