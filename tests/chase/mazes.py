"""What makes a maze sound, read from its text alone."""


def faults_of(board):
    width, height = len(board[0]), len(board)
    floor = {(x, y) for y, row in enumerate(board) for x, c in enumerate(row) if c in ".o @"}
    door = next((row.index("-"), y) for y, row in enumerate(board) if "-" in row)
    floor.add((door[0], door[1] - 1))  # a ghost stands there

    def beside(x, y):
        return {((x - 1) % width, y), ((x + 1) % width, y), (x, y - 1), (x, y + 1)} & floor

    reached, edge = set(), {min(floor)}
    while edge:
        reached |= edge
        edge = {near for cell in edge for near in beside(*cell)} - reached
    checks = {
        "not mirrored": any(row != row[::-1] for row in board),
        "a dead end": any(len(beside(*cell)) < 2 for cell in floor),
        "a wide corridor": any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= floor for x, y in floor),
        "a part out of reach": reached != floor,
        "no tunnel": not any((0, y) in floor for y in range(height)),
        "an open top or foot": set(board[0] + board[-1]) != {"#"},
        "not four flares": "".join(board).count("o") != 4,
    }
    return [fault for fault, is_found in checks.items() if is_found]
