import pytest

from tests.adventure.story import LEAVE, facts, ids, start, text

FED = "e; take peanut-butter; eat peanut-butter; w"


@pytest.mark.parametrize(
    ("before", "move", "id"),
    [
        ("", "look", "described"),
        ("", "examine bicycle", "described"),
        ("w; take ruby; e", "x ruby", "described"),
        ("", "take bicycle", "taken"),
        ("w; take ruby; e; e", "take peanut-butter", "taken"),
        ("take bicycle; w", "drop bicycle", "dropped"),
        ("e; take peanut-butter", "eat peanut-butter", "eaten"),
        ("", "lock bicycle", "locked"),
        ("lock bicycle", "unlock bicycle", "unlocked"),
        ("lock bicycle; unlock bicycle", "take bicycle", "taken"),
        ("", "i", "inventory_empty"),
        ("take bicycle", "inventory", "inventory"),
        ("e", "open fridge", "opened"),
        ("", "read postcard", "described"),
    ],
)
def test_an_accepted_move_says_one_thing_and_counts_once(before, move, id):
    run = start(before)
    moves = run.moves
    assert ids(run, move) == [id]
    assert run.moves == moves + 1


@pytest.mark.parametrize(
    ("before", "move", "id"),
    [
        *(("", way, "no_exit") for way in ("north", "n", "go north", "up", "d", "go sideways")),
        ("", "south", "exit_hungry"),
        ("lock bicycle; w; take ruby; e; e; take jar; w", "s", "exit_hungry"),
        (FED, "south", "exit_bicycle"),
        (f"{FED}; take bicycle", "south", "exit_bicycle"),
        (f"{FED}; lock bicycle", "go south", "exit_ruby"),
        (f"{LEAVE}; n; unlock bicycle", "south", "exit_bicycle"),
        (f"{LEAVE}; drop ruby", "north", "home_without_ruby"),
        ("take bicycle", "take bicycle", "already_carried"),
        ("take bicycle; w", "take ruby", "too_heavy"),
        ("e; take peanut-butter; w", "take bicycle", "too_heavy"),
        ("", "take sofa", "fixed_in_place"),
        ("e", "take fridge", "fixed_in_place"),
        ("lock bicycle", "take bicycle", "take_locked"),
        ("lock bicycle; w; take ruby; e", "take bicycle", "take_locked"),
        ("lock bicycle", "lock bicycle", "already_locked"),
        ("", "unlock bicycle", "already_unlocked"),
        ("take bicycle", "lock bicycle", "put_down_first"),
        ("take bicycle", "unlock bicycle", "put_down_first"),
        ("w", "lock ruby", "not_lockable"),
        ("w; take ruby", "unlock ruby", "not_lockable"),
        *(("", f"{verb} ruby", "not_visible") for verb in ("x", "take", "drop", "eat", "lock")),
        (f"{FED}; e", "examine peanut-butter", "not_visible"),
        ("", "take lighthouse", "not_visible"),
        ("", "drop bicycle", "not_held"),
        ("", "eat bicycle", "not_held"),
        ("e", "eat peanut-butter", "not_held"),
        ("w; take ruby", "eat ruby", "inedible"),
        *(("", verb, "object_missing") for verb in ("go", "x", "take", "drop", "eat", "lock")),
        ("", "defenestrate", "unknown_verb"),
        ("", "ride bicycle", "cannot_ride"),
        ("take bike; e; open fridge", "put bike in fridge", "too_big"),
        ("e; take jar", "put jar in fridge", "container_closed"),
        ("e; take jar; open fridge; put jar in fridge; close fridge", "take jar", "not_visible"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(before, move, id):
    run = start(before)
    was = run.hash, run.moves
    result = run.play(move)
    assert result.refusal and [said.id for said in result.said] == [id]
    assert (run.hash, run.moves) == was


def test_the_door_keeps_its_exact_words():
    assert text(start(), "s") == "You don't want to leave your apartment on an empty stomach."


def test_rooms_are_described_with_their_things_and_exits():
    run = start()
    for move, where, thing, exits in (
        ("look", "in your living room", "bicycle", "south, east, west"),
        ("east", "in your kitchen", "peanut-butter", "west"),
        ("west. west", "in your bedroom", "ruby", "east"),
    ):
        told = run.play(move).said[-1].text
        assert where in told and thing in told and f"Exits: {exits}." in told
    assert "ruby" not in text(run, "take ruby then look").partition("\n")[2]
    assert "a ruby" in text(run, "e. drop ruby. look")
    outside = start(LEAVE)
    assert facts(outside)["room"] == "outside" and "outside your apartment" in text(outside, "l")


def test_the_inventory_is_a_list_between_commas():
    run = start("w; take ruby; e; e; take peanut-butter")
    assert "peanut-butter, ruby" in text(run, "i")
    assert facts(run)["inventory"] == ["peanut-butter", "ruby"]


def test_the_apartment_is_the_same_on_every_seed():
    def told(seed):
        run = start(seed=seed)
        return run.opening.said, [text(run, move) for move in LEAVE.split(";")]

    assert told(0) == told(5) == told(2**63 - 1)
