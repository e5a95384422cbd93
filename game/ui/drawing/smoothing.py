"""Which stamps to smooth. Those that are slanted or scaled need it, and software GL pays for it."""

from game.ui.drawing.picture import Stamp

Run = tuple[int, int, bool]  # a slice of the stamps, and whether it is smoothed
_WORTH_A_DRAW_CALL = 40_000  # pixels; fewer are smoothed with their neighbours, which does no harm


def smoothing_runs(stamps: list[Stamp]) -> list[Run]:
    runs: list[Run] = []
    first, pixels = 0, 0.0  # of the exact stamps since the last that was not
    for index, (picture, _, _, width, height, _, angle) in enumerate(stamps):
        if not angle % 90 and (picture.is_flat or picture.size == (abs(width), abs(height))):
            pixels += abs(width * height)
            continue
        if pixels >= _WORTH_A_DRAW_CALL:
            runs.append((first, index, False))
            first = index
        elif runs:
            first = runs.pop()[0]
        runs.append((first, index + 1, True))
        first, pixels = index + 1, 0
    return runs + [(first, len(stamps), False)] * (first < len(stamps))
