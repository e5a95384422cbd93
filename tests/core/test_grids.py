"""Every game's board reader, on the forms in which people save and paste a grid."""

import contextlib
import io
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.faults import BadInput
from game.catalog import GAMES
from game.cli.state import Report
from game.playthrough import Playthrough
from game.start import new_start
from game.start.options import describe
from levels.gems import puzzles
from tests.playing import play

EMPTY = {"mines": ".", "2048": ".", "memory": ".", "gems": None, "dungeon": " "}


def loaded(game, text, **options):
    return play(game, board=text.encode(), **options).scene(reveal=True).board


def dealt(game, seed):
    """Rows of cells, of a board with something in its corners so that no margin is in doubt."""
    chance = random.Random(seed)
    if game == "gems":
        rows = [row.split() for row in play("gems", seed=seed).scene().board]
        for mark in "|-*|":
            x, row = chance.randrange(8), chance.choice(rows)
            row[x] = row[x][0] + mark
        rows[0][0] = chance.choice("#@")
        return rows
    height = chance.randint(3, 6)
    width = height if game == "2048" else chance.randint(3, 7)
    things = {
        "mines": "****",
        "2048": ["2", "2048", "16", "4"],
        "memory": "aa**",
        "dungeon": "#@#k",
    }[game]
    cells = [*things[2:], *[EMPTY[game]] * (width * height - 4)]
    chance.shuffle(cells)
    cells = [things[0], *cells, things[1]]
    return [cells[y * width : (y + 1) * width] for y in range(height)]


def table(between, left="", right="", empty=None, pad=0, rule=None):
    def write(rows, own):
        cells = [[empty if c == own and empty is not None else c for c in row] for row in rows]
        lines = [left + between.join(cell.rjust(pad) for cell in row) + right for row in cells]
        if rule:
            line = rule[0] + rule[0].join([rule[1] * pad] * len(rows[0])) + rule[0]
            lines = [line, *(text for row in lines for text in (row, line))]
        return "\n".join(lines) + "\n"

    return write


def markdown(rows, own):
    first, rest = table(" | ", "| ", " |", "")(rows, own).split("\n", 1)
    return f"{first}\n|{':---:|' * len(rows[0])}\n{rest}"


SPREADSHEETS = {
    "commas": table(",", empty=""),
    "semicolons": table(";", empty=""),
    "tabs": table("\t", empty=""),
    "quoted": table('","', '"', '"', ""),
    "bars": table("|", "|", "|", " "),
    "box": table("|", "|", "|", "", 4, "+-"),
    "box lines": table("\u2502", "\u2502", "\u2502", "", 4, "\u253c\u2500"),
    "Markdown": markdown,
}
TYPED = {
    "spaces": table(" "),
    "aligned": table(" ", "  ", "  ", pad=4),
    "no-break spaces": table("\u2009", "\u200b"),
    "underscores": table(" ", empty="_"),
    "dashes": table(" ", empty="\u2013"),
    "floors": table("|", "|", "|", "__"),
    "inner bars": table(" | "),
    "frame": table(" ", "| ", " |"),
    "lists": table(", ", "[", "],"),
    "a bracket each": table("][", "[", "]", " "),
    "trailing commas": table(",", right=",,"),
    "double spaced": table(" ", right="\n"),
    "JSON": lambda rows, _: json.dumps(rows),
    "JSON rows": lambda rows, _: json.dumps([" ".join(row) for row in rows], indent=2),
}
SURROUNDINGS = [
    "{}",
    "```\n{}```\n",
    "Try this one:\n\n```text\n{}```\nGood luck!\n",
    "# My board\n{}",
    "Level 2,,,\n\n{}",
    "// 2026-03-01\nZo\u00eb's\n=====\n{}",
]


def plain(game, rows):
    return "\n".join(("" if game == "dungeon" else " ").join(row) for row in rows) + "\n"


@pytest.mark.parametrize("game", EMPTY)
def test_a_board_is_the_same_in_every_form(game):
    forms = SPREADSHEETS | ({} if game == "dungeon" else TYPED)
    for seed, (name, write) in enumerate([*forms.items()] * 3):
        rows = dealt(game, seed)
        text = SURROUNDINGS[seed % len(SURROUNDINGS)].format(write(rows, EMPTY[game]))
        assert loaded(game, text) == loaded(game, plain(game, rows)), f"{name}\n{text}"


@pytest.mark.parametrize("game", EMPTY)
def test_a_row_with_a_slip_is_not_taken_for_a_title(game):
    slips = ["y", "?"] if game == "dungeon" else ["y", "?", "yy", "two"]
    for seed in range(6 * len(slips)):
        rows = dealt(game, seed)
        rows[-(seed % 2)][seed % 3] = slips[seed // 6]
        for text in (plain(game, rows), table(",")(rows, None)):
            with pytest.raises(BadInput, match=r"line \d+, column"):
                loaded(game, text)


@pytest.mark.parametrize("game", EMPTY)
def test_a_row_with_a_remark_beside_it_is_not_dropped(game):
    for seed in range(12):
        rows = dealt(game, seed)
        rows[0][1] = rows[-1][-2] = rows[0][0]
        rows[-(seed % 2)].append(" remarks for my friends to puzzle over")
        for text in (plain(game, rows), table(",", empty="")(rows, EMPTY[game])):
            with pytest.raises(BadInput, match=r"line \d+, column"):
                loaded(game, text)


@pytest.mark.parametrize("game", [g for g in GAMES if g.rules.load], ids=lambda game: game.package)
@settings(max_examples=8)
@given(st.integers(0, 10**9), st.data())
def test_what_a_game_reveals_at_its_start_loads_as_the_same_board(game, seed, data):
    choices = {option.name: st.sampled_from(option.values[:24]) for option in describe(game)}
    if game.name == "league":  # Tactics takes no board file
        del choices["mode"], choices["battles"]
    options = data.draw(st.fixed_dictionaries({}, optional=choices))
    try:
        run = Playthrough(new_start(game, seed, options))
    except BadInput:  # options that do not go together
        run, options = Playthrough(new_start(game, seed)), {}
    board = run.scene(reveal=True).board
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        Report(run, reveal=True).print_text()
    # A board does not show its mode, the goal of its ice, or how many mines are still to be laid.
    needed = options if game.name in ("dungeon", "gems", "mines") else {}
    assert loaded(game.name, "\n".join(board), **needed) == board
    assert trimmed(loaded(game.name, printed.getvalue(), **needed)) == trimmed(board)


def test_an_expeditions_board_without_its_mode_says_which_it_needs():
    with pytest.raises(BadInput, match="column 4: 'B' needs mode=expedition"):
        loaded("dungeon", "#####\n#@.B#\n#####")


def trimmed(board):
    return "\n".join(row.rstrip() for row in board).strip("\n")


SPARSE = ("2 . . 4", ". 8 . .", ". . . .", ". . 2 2")
THREE_MINES = ("*2110", "12*10", "01121", "0001*")


@pytest.mark.parametrize(
    ("game", "text", "board"),
    [
        ("mines", "*,,,,\n,,*,,\n,,,,\n,,,,*\n", THREE_MINES),
        ("mines", "Mines\n```\n*\u2026.\n..*..\n\u2026..\n....*\n```\n", THREE_MINES),
        ("mines", "> *____\n> __*__\n> _____\n> ____*\n", THREE_MINES),
        ("mines", "+-----+\n|*    |\n|  *  |\n|     |\n|    *|\n+-----+", THREE_MINES),
        ("mines", "*211 \n12*1 \n 1121\n   1*\n", THREE_MINES),
        ("mines", "0*00\n0000\n000*\n", ("1*10", "1121", "001*")),
        ("mines", ",,\n*,,\n,,\n", ("110", "*10", "110")),
        ("mines", "My ID:\n```\n3x2:84\n```\n", ("*21", "12*")),
        ("memory", "a,b,c\n,,\na,b,c\n", ("a b c", ". . .", "a b c")),
        ("memory", "a b c\n_ _ _\na b c\n", ("a b c", ". . .", "a b c")),
        ("2048", "2,,,4\n,8,,\n,,,\n,,2,2\n", SPARSE),
        ("2048", "2\t\t\t4\n\t8\n\n\t\t2\t2\n", SPARSE),
        ("2048", "[2, 0, 0, 4]\n[0, 8, 0, 0]\n[0, 0, 0, 0]\n[0, 0, 2, 2]\n", SPARSE),
        ("2048", "| 2|  |  | 4|\n|  | 8|  |  |\n|  |  |  |  |\n|  |  | 2| 2|\n", SPARSE),
        ("2048", "2048\n" + "\n".join(SPARSE), SPARSE),
        ("2048", " / ".join(SPARSE), SPARSE),
        ("2048", ",,\n,2,\n,,\n", (". . .", ". 2 .", ". . .")),
        ("dungeon", "  ###\n###@#\n\n#k\n", ("  ###", "###@#", "     ", "#k   ")),
        ("dungeon", "crop\n###  \n#@#\n### \n", ("###", "#@#", "###")),
        ("dungeon", '#,#,#\n#,@,","\n', ("###", "#@,")),
        ("dungeon", "#,#,#\n#,@,#\n#,#,#\n", ("#,#,#", "#,@,#", "#,#,#")),
        ("dungeon", "@,,,\n,,,k\n", ("@,,,", ",,,k")),
        ("dungeon", "#,@,,#\n#,,k,#\n", ("#,@,,#", "#,,k,#")),
        ("dungeon", "@,,,,\n,,k\n", ("@,,,,", ",,k  ")),
        ("dungeon", "#,#,#,#\n#,@,k,#\n#,#,#,#\n", ("####", "#@k#", "####")),
        ("2048", "2\t\t\t\t\t\t4\n\t\t8\t\t\t\t\n\t\t\t\t\t\t\n\t\t\t\t2\t\t2\n", SPARSE),
        ("2048", "2\t\t1024\t8\n2\t\t4\t\t8\n1024\t4\t\t8\n", ("2 1024 8", "2 4 8", "1024 4 8")),
        ("2048", "2.0,0.0,0.0,4.0\n0.0,8.0,0,0\n0.0,0.0,0.0,0.0\n0.0,0.0,2.00,2.0\n", SPARSE),
        ("2048", "2.0e+00 0e0 0 4E+00\n0 8 0 0\n0 0 0 0\n0 0 2 2\n", SPARSE),
        ("dungeon", "#,@,#\n", ("#,@,#",)),
        ("dungeon", "@,,\n.,.\n,,k\n", ("@,,", ".,.", ",,k")),
    ],
)
def test_the_right_board(game, text, board):
    assert loaded(game, text) == board


@pytest.mark.parametrize(
    "form",
    ["```toml\n{}\n```\n", "```{}```", "Try this:\n~~~\n{}\n~~~\nBye", "Mine ```\n{}```"],
)
@pytest.mark.parametrize("quote", ["", "> "])
def test_a_level_of_gems_is_the_same_in_a_fence(form, quote):
    text = (puzzles.FOLDER / "21.toml").read_text(encoding="utf-8")
    text = "".join(quote + line for line in form.format(text.strip()).splitlines(keepends=True))
    assert puzzles.is_level(text) and puzzles.parse_level(text) == puzzles.level(21)


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("mines", "*   *\n\n*   *\n", "line 2: this empty line may be a row"),
        ("mines", "*\n  *\n", "line 2: it is not as long as line 1"),
        ("mines", "*,.,.\n,,\n.,.,*\n", "line 2: this blank row may be cells or padding"),
        ("mines", "*,1,,\n1,1,,\n", "line 1: a blank column may be cells or padding"),
        ("mines", "*..\n___\n..*\n", "line 2: this is a ruled line or a row"),
        ("mines", "```\n*.\n```\n```\n.*\n```\n", "line 4: a second fenced block"),
        ("2048", "2,4,8,\n2,4,8,\n2,4,8,\n,,,\n", "line 4: this blank row"),
        ("memory", "a\t\tb\n\nb\t\ta\n", "line 2: this blank row"),
    ],
)
def test_a_file_that_could_be_two_boards_is_refused(game, text, cause):
    with pytest.raises(BadInput, match=cause):
        loaded(game, text)


def test_a_released_challenge_on_a_board_that_was_taken_for_csv_still_verifies(command):
    code = (
        "DUN-RUN1-m33TwSXUz8nfMcjFwMDAMCA8yDLS1zTQyDjI0Sw4ONAy3Ncx0sDc3DwoxCskyMDXxMLc0sDA28QozMDAwt"
        "HD2CzE3YBxeUFOYmVmXjrDCpMkU3NjEzNDBoaUJeWJmSVHWGafYGAAkawMAGYmSt4="
    )
    status, printed, _ = command("verify", code)
    assert status == 0 and printed.startswith("Verified")
