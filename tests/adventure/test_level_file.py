import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.faults import BadInput
from levels.adventure import reader
from levels.adventure.layout import lay_out

LEVEL = reader.FILE.read_text("utf-8")
ATTIC = '\n[rooms.attic]\nat = [9, 9]\nwhere = "in the attic"\ntext = "Dust."\n'


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('east = "kitchen"', 'east = "pantry"', "east from 'living room' leads nowhere.*'pantry'"),
        ("\n[rooms.kitchen]", f"{ATTIC}[rooms.kitchen]", "the room 'attic' is unreachable"),
        ('{ west = "living room" }', "{}", "east from 'living room' has no way back"),
        ('east = "kitchen"', 'sideways = "kitchen"', "'living room'.*sideways"),
        ('in = "bedroom"', 'in = "bathroom"', "'ruby' is in 'bathroom', but there is no such"),
        ('in = "bedroom"\n', "", "'ruby' is nowhere"),
        ("weight = 10", 'weight = "ten"', "'bicycle'.*weight"),
        ("weight = 10", "wieght = 10", "'bicycle'.*wieght"),
        ("weight = 10", "weight = 11", "'bicycle' weighs more than"),
        ('after = "paid"', 'after = "bribe"', "'park gate' names 'bribe'"),
        ('tool = "magnet"', 'tool = "net"', "the deed 'fished' names 'net'"),
        ("balances = [11,", "balances = [12,", "no choice of ballast weighs 12 kg"),
        ('locked = "bicycle"', 'locked = "ruby"', "'ruby', which is not lockable"),
        ('carrying = "ruby"', "", "south from 'living room' has no condition"),
        ('verb = "wind"', 'verb = "whirl"', "'wound'.*whirl"),
        ("carry_limit = 10", "carry_limit 10", r"not TOML.*line \d+"),
    ],
)
def test_a_fault_is_named(old, new, fault):
    assert old in LEVEL
    with pytest.raises(BadInput, match=fault):
        reader.read_story(LEVEL.replace(old, new, 1).encode())


def test_a_fault_names_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "FILE", tmp_path / "adventure.toml")
    reader.FILE.write_text(LEVEL.replace('down = "cellar"', 'down = "pit"'), "utf-8")
    with pytest.raises(BadInput, match=r"levels/adventure\.toml: the exit down from 'lobby'"):
        reader.story.__wrapped__()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_file_may_be_saved_on_windows(encoding):
    assert reader.read_story(LEVEL.replace("\n", "\r\n").encode(encoding)) == reader.story()


@settings(max_examples=15)
@given(st.integers(0, LEVEL.count("\n")), st.integers(1, 4), st.text(max_size=4))
def test_a_damaged_file_is_laid_out_or_refused(line, length, junk):
    lines = LEVEL.split("\n")
    lines[line : line + length] = [junk]
    try:
        tale = reader.read_story("\n".join(lines).encode())
    except BadInput as fault:
        assert "\n" not in str(fault)
    else:
        assert lay_out(tale, 1).cells.keys() == tale.rooms.keys()
