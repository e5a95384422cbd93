import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from components.league import Scenario
from game.storage.save_format import encode_save
from levels.league.scenario import parse_scenario, write_scenario
from systems.league.simulator import simulate
from tests.league.battles import EXAMPLE, EXAMPLE_OUTPUT, brawl
from tests.playing import PROJECT, complaint, play, seedcade


@pytest.mark.parametrize(
    "data",
    [
        EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        EXAMPLE.replace("\n", "\r").encode(),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.encode("utf-16-be"),
        EXAMPLE.replace(" ", "\t").replace("\n", " \n\n").encode(),
        EXAMPLE.replace("\n", " ").strip().encode(),
        EXAMPLE.lower().encode(),
        EXAMPLE.upper().encode(),
        EXAMPLE.replace(",", ", ").encode(),
        EXAMPLE.replace(",", " ,\t ").encode(),
    ],
)
def test_a_file_is_read_as_people_save_it(data):
    assert parse_scenario(data) == parse_scenario(EXAMPLE.encode())


@pytest.mark.parametrize(
    ("old", "new", "line", "expected", "found"),
    [
        (EXAMPLE, "", 1, "the number of rows", "the end of the file"),
        (" Spawner,0,0", "", 10, "an angel of round 2", "the end of the file"),
        ("2 XPAngel,0,0 Spawner,0,0", "", 9, "number of angels in round 2", "the end of the file"),
        ("VL", "VX", 2, "L, V, D or W", "'X' as letter 2 of 'VX'"),
        ("VL", "VLL", 2, "row 0 of the map, 2 letters", "'VLL', which has 3 characters"),
        ("K 0 1", "\u212a 0 1", 4, "the class of hero 0", "'\u212a'"),
        ("K 0 1", "K 0 2", 4, "a column on the map for hero 0", "'2'"),
        ("P 0 0", "P -1 0", 5, "a row on the map for hero 1", "'-1'"),
        ("L_", "L", 7, "the moves of round 1, 2 letters", "'L', which has 1 character"),
        ("__", "_-", 8, "U, D, L, R or _", "'-' as letter 2"),
        ("LifeGiver", "Gabriel", 9, "an angel's name (DamageAngel, ", "'Gabriel'"),
        ("LifeGiver,0,0", "LifeGiver,0", 9, "Name,row,column", "'LifeGiver,0'"),
        ("LifeGiver,0,0", "LifeGiver,1,0", 9, "a row on the map for LifeGiver", "'1'"),
        ("Spawner,0,0\n", "Spawner,0,0\n\n0", 12, "the end of the file", "'0' left over"),
        ("1 2\n", "10001 2\n", 1, "rows, from 1 to 10,000", "'10001'"),
        ("1 2\n", "9000 9000\n", 1, "the limit is 25,000,000 cells", "'9000'"),
        ("VL\n2", "VL\n" + "9" * 5000, 3, "heroes, from 0 to 100,000", "'999"),
        ("0 0\n2", "0 0\n1000001", 6, "rounds, from 0 to 1,000,000", "'1000001'"),
        ("1 Life", "1000001 Life", 9, "from 0 to 1,000,000", "'1000001'"),
    ],
)
def test_a_wrong_file_is_refused_with_its_place_and_cause(old, new, line, expected, found):
    with pytest.raises(BadInput) as refusal:
        parse_scenario(EXAMPLE.replace(old, new).encode())
    wanted, _, got = str(refusal.value).partition(", and found ")
    assert wanted.startswith(f"line {line}: expected ") and expected in wanted
    assert got.startswith(found)


@given(
    st.integers(0, len(EXAMPLE)), st.integers(0, 6), st.text("0129 \n,_-LVKU\x00\xe9", max_size=4)
)
def test_a_damaged_file_runs_or_is_refused(at, cut, insert):
    try:
        scenario = parse_scenario((EXAMPLE[:at] + insert + EXAMPLE[at + cut :]).encode())
    except BadInput as refusal:
        assert "expected" in str(refusal) or "text" in str(refusal)
    else:
        assert simulate(scenario).endswith("\n")


def test_a_written_scenario_reads_back():
    for seed in range(17):
        assert parse_scenario(write_scenario(brawl(seed))) == brawl(seed)


def test_the_command_uses_files_or_standard_streams_and_no_window(tmp_path):
    source, out = tmp_path / "a.in", tmp_path / "a.out"
    source.write_text(EXAMPLE)
    script = (
        "import sys; from game.cli.main import main; main(sys.argv[1:]);"
        "sys.exit(any(m.startswith(('arcade', 'pyglet', 'numpy', 'game.ui')) for m in sys.modules))"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", script, "league", source, out], cwd=PROJECT
        ).returncode
        == 0
    )
    assert out.read_bytes() == EXAMPLE_OUTPUT.encode()
    assert seedcade("league", "-", input=EXAMPLE).stdout == EXAMPLE_OUTPUT


def test_a_failure_leaves_out_as_it_was(tmp_path):
    source, out = tmp_path / "a.in", tmp_path / "a.out"
    source.write_text(EXAMPLE[:-5])
    out.write_text("earlier")
    assert "a.in: line 10: expected" in complaint("league", source, out)
    source.write_text(EXAMPLE)
    assert "both IN and OUT" in complaint("league", source, source)
    assert "there is no folder" in complaint("league", source, tmp_path / "no" / "a.out")
    assert (out.read_text(), source.read_text()) == ("earlier", EXAMPLE)


def test_the_command_exports_a_saved_arena(tmp_path):
    run, save = play("league", "auto; auto; auto"), tmp_path / "save.json"
    save.write_bytes(encode_save(run))
    exported = seedcade("league", "--export", save).stdout
    assert parse_scenario(exported.encode()) == run.world.one(Scenario)
    assert "--export" in complaint("league", save)
