from tests.dungeon.playing import dungeon, rows

TWO_ROOMS = """
    ###############
    #...#######.!.#
    #.@...........#
    #...#######...#
    ###############
"""


def test_sight_stops_at_walls_and_remembers_things_but_not_ghosts():
    board = """
        #######
        #!@...#
        #####.#
        #G#...#
        #######
    """
    assert dungeon(board).scene().board[3].strip(" #") == ""
    seen = dungeon(board, "right; right; right; down; down").scene()
    assert seen.board[1] == "#!....#" and "G" not in seen.board[3]
    assert not seen.detail.lit[1 * 7 + 1] and seen.detail.lit[3 * 7 + 3]


def test_sight_is_symmetric():
    board = ["..#....", "....#..", ".#.....", "...#..#"]
    floor = [(x, y) for y, row in enumerate(board) for x, c in enumerate(row) if c == "."]

    def seen_from(x, y):
        drawn = [*board[:y], board[y][:x] + "@" + board[y][x + 1 :], *board[y + 1 :]]
        return dungeon("\n".join(drawn)).scene().board

    seen = {cell: seen_from(*cell) for cell in floor}
    sees = {(a, b) for a in floor for b in floor if seen[a][b[1]][b[0]] != " "}
    assert sees == {(b, a) for a, b in sees} and len(sees) < len(floor) ** 2


def test_room_fog_shows_only_the_room():
    assert dungeon(TWO_ROOMS, fog="room").scene().board == rows("""
        #####~~~~~~~~~~
        #...#~~~~~~~~~~
        #.@..~~~~~~~~~~
        #...#~~~~~~~~~~
        #####~~~~~~~~~~
    """)


def test_room_fog_shows_the_cells_nearby_in_a_corridor():
    assert dungeon(TWO_ROOMS, "right;" * 5, fog="room").scene().board == rows("""
        ~~~~~~~~~~~~~~~
        ~~~~#######~~~~
        ~~~~...@...~~~~
        ~~~~#######~~~~
        ~~~~~~~~~~~~~~~
    """)


def test_no_fog_shows_all():
    assert dungeon(TWO_ROOMS, fog="off").scene().board == rows(TWO_ROOMS)
