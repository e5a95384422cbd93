"""A battle's rules, on fields drawn as text. Orders run through the systems and the model."""

import pytest

from components.faults import Refused
from components.league import ANGELS
from components.league_tactics import FACINGS, Battlefield, Due, Order, Progress, Situation
from levels.league.tactics.abilities import ABILITIES, UPGRADES, abilities_with
from levels.league.tactics.cells import cell_at, xy
from levels.league.tactics.kinds import KINDS, new_unit
from levels.league.tactics.model.board import Board
from systems.league.tactics import words
from systems.league.tactics.preview import (
    after,
    changes,
    coming_attacks,
    effect_of,
    outlook,
)
from tests.league.tactics_worlds import by_both

LETTERS = dict(zip("KPRWisatoM*&", KINDS, strict=True))
ARROWS = dict(zip("^>v<", range(len(FACINGS)), strict=True))


def field(picture, objective="defend", ground="?", upgrades=(), **more):
    """Rows between slashes. A foe has an arrow. Heroes that are left out stand on the last row."""
    found = [
        (token, cell_at(x, y))
        for y, row in enumerate(picture.split("/"))
        for x, token in enumerate(row.split())
        if token != "."
    ]
    rocks = tuple(cell for token, cell in found if token == "#")
    heroes = [each for each in found if each[0] in "KPRW"]
    others = [each for each in found if each not in heroes and each[0] != "#"]
    spare = [(letter, 63 - n) for n, letter in enumerate("KPRW") if letter not in picture]
    placed = (heroes + spare)[:3] + others
    if "*" not in picture and objective == "defend":
        placed += [("*", 56), ("*", 57)]
    units = tuple(new_unit(n, LETTERS[token[0]], cell) for n, (token, cell) in enumerate(placed))
    ground = Battlefield(objective, ground * 64, rounds=5, rocks=rocks, **more)
    board = Board.of(Situation(ground, Progress(), units, upgrades))
    for number, (token, _) in enumerate(placed):
        if token[1:]:
            board.change(number, facing=ARROWS[token[1]], reach=int(token[2:] or 1))
    return board


def order(board, verb, x=0, y=0, hero=0):
    is_ability = verb in ABILITIES
    given = Order("use" if is_ability else verb, hero, cell_at(x, y), verb * is_ability)
    return by_both(board, given)


def forecast(board):
    """The board as the round ends, before foes walk again."""
    by_both(board, Order("end"))
    return after(board, Order("end"))


@pytest.mark.parametrize(
    ("picture", "ability", "x", "told"),
    [
        ("K o<", "execute", 1, "Ogre 3 takes 2"),
        ("K o<", "slam", 1, "Ogre 3 takes 1 and is moved to 3 0"),
        ("K o< #", "slam", 1, "Ogre 3 takes 2 and is stunned"),
        ("K o< i<", "slam", 1, "Ogre 3 takes 2 and is stunned; Imp 4 takes 1"),
        ("K M< #", "slam", 1, "Great Magician takes 2"),
        ("P # o< i<", "fireblast", 2, "Ogre 3 takes 2; Imp 4 is moved to 4 0"),
        ("P . o< / . . i<", "ignite", 2, "Ogre 3 takes 1; Imp 4 takes 1; the ground burns"),
        ("R o>", "backstab", 1, "Ogre 3 takes 3"),
        ("R . . o<", "paralysis", 3, "Ogre 3 is pinned"),
        ("W . . o<", "drain", 3, "Ogre 3 takes 1 and is moved to 2 0"),
        ("W # o<", "deflect", 2, "Ogre 3 turns to face right and will hit 2 harder"),
    ],
)
def test_an_ability_works_on_position(picture, ability, x, told):
    board = field(picture)
    assert "; ".join(changes(board, order(board, ability, x, 0))) == told


@pytest.mark.parametrize(
    ("picture", "verb", "x", "y", "id"),
    [
        ("R o<", "backstab", 1, 0, "not_behind"),
        ("R o^", "backstab", 1, 0, "not_behind"),
        ("R K", "backstab", 1, 0, "not_a_foe"),
        ("W # o<", "drain", 2, 0, "blocked"),
        ("W . .", "drain", 2, 0, "no_target"),
        ("P o<", "fireblast", 1, 0, "out_of_range"),
        ("K / . o<", "slam", 1, 1, "out_of_range"),
        ("K s<", "move", 0, 1, "snared"),
        ("K #", "move", 1, 0, "occupied"),
        ("K # / #", "move", 1, 1, "too_far"),
        ("K", "move", 4, 0, "too_far"),
        ("K", "back", 0, 0, "no_step"),
    ],
)
def test_an_impossible_order_is_refused(picture, verb, x, y, id):
    with pytest.raises(Refused) as refusal:
        order(field(picture), verb, x, y)
    assert refusal.value.id == id


def test_foes_can_be_made_to_hit_each_other():
    turned = order(field("W i< t<4"), "deflect", 1, 0)
    assert forecast(turned).units[4].health == 1
    pushed = order(field(". K / . a> . . . . . P / / . . . t^2"), "slam", 1, 1)
    assert [unit.health for unit in forecast(pushed).units[1:5:3]] == [4, 3]


def test_abilities_combine():
    stunned = order(field("K o< # / . R"), "slam", 1, 0)
    stabbed = order(stunned, "backstab", 1, 0, hero=1)
    assert stabbed.units[3].health == 1
    lit = order(field("P . t< K"), "ignite", 2, 0)
    assert lit.units[3].health == 3 and not order(lit, "execute", 2, 0, hero=1).units[3].health
    assert forecast(lit).units[3].health == 2


def test_a_pinned_foe_cannot_walk_next_round_and_a_freed_hero_can():
    board = order(field("K s< / . R"), "paralysis", 1, 0, hero=1)
    board = order(order(board, "move", 0, 3), "end")
    assert board.units[3].cell == 1 and board.units[0].health == 5


@pytest.mark.parametrize("name", ABILITIES)
def test_home_ground_adds_one(name):
    hero = ABILITIES[name].hero
    x = ABILITIES[name].near
    picture = f"{hero[0].upper()} {'. ' * (x - 1)} o>"
    away, home = (order(field(picture, ground=g), name, x, 0) for g in ("?", KINDS[hero].home))
    harm = [board.units[3].boost - board.units[3].health for board in (away, home)]
    assert harm[1] == harm[0] + 1


def test_steps_are_free_until_an_ability_is_used():
    start = field("K . . . / R . . i<")
    again = order(order(start, "move", 3, 0), "move", 0, 3)
    assert order(order(again, "move", 0, 0, hero=1), "back").situation() == start.situation()
    final = order(again, "paralysis", 3, 1, hero=1)
    for verb in ("back", "move"):
        with pytest.raises(Refused):
            order(final, verb, 0, 2)


@pytest.mark.parametrize("picture", ["K", "o^"])
@pytest.mark.parametrize("angel", ANGELS)
def test_either_side_can_take_any_angel(angel, picture):
    board = field(picture, angels=(Due(1, angel, 0),))
    board.hurt(0, 2)
    taker = board.unit_at(0)
    assert forecast(board).units[taker.number] != taker and angel in words.ANGELS


def test_a_spawner_raises_the_taker_s_side():
    board = field("K P / i^", angels=(Due(1, "Spawner", 0),))
    board.hurt(1, 9)
    board.hurt(8, 9)
    assert [unit.health for unit in forecast(board).units[1:4:2]] == [2, 0]


def test_the_magician_s_shield_gives_way_round_by_round():
    board, left = field("M>"), []
    for number in range(1, 6):
        board.round = number
        board.hurt(0, 99)
        left.append(board.units[3].health)
    assert left == [12, 9, 6, 3, 0]


def test_reserves_keep_two_foes_on_the_field():
    board = field("i>", reserves=(Due(2, "ogre", 7), Due(2, "toad", 15)))
    board = order(board, "end")
    assert [foe.kind for foe in board.living("foe")] == ["imp", "ogre"]


def test_each_objective_counts_its_own_way():
    assert forecast(field("K", "hold", goal=1, circle=(0, 1))).outcome == "won"
    assert forecast(field("K i>", "hold", goal=1, circle=(0, 1))).count == 0
    seeds = (Due(1, "seed", 0), Due(1, "seed", 1), Due(2, "seed", 0))
    assert forecast(field("K i>", "gather", goal=3, seeds=seeds)).count == 1
    assert xy(forecast(field(". &", "escort")).units[3].cell) == (2, 0)
    assert xy(forecast(field(". & K", "escort")).units[3].cell) == (1, 0)
    assert forecast(field("* s< / * s< / *")).outcome == "lost"
    kept_down = forecast(field("K", "rout", goal=1, arrivals=(Due(1, "ogre", 0),)))
    assert (kept_down.outcome, kept_down.units[0].health) == ("won", 4)


@pytest.mark.parametrize("name", UPGRADES)
def test_an_upgrade_changes_its_ability_and_its_description(name):
    ability = UPGRADES[name][0]
    plain, changed = ABILITIES[ability], abilities_with((name,))[ability]
    assert words.about_ability(plain) != words.about_ability(changed) and name in words.UPGRADES


def test_momentum_gives_one_more_turn_in_each_round():
    board = order(field("R i> / iv", upgrades=("momentum",)), "backstab", 1, 0)
    assert not board.units[0].acted
    board = order(board, "backstab", 0, 1)
    assert board.units[0].acted
    board = order(board, "end")
    assert not board.units[0].repeated


@pytest.mark.parametrize(
    ("picture", "objective", "more", "told"),
    [
        (". . . & K", "escort", {}, "The Pilgrim is blocked by Knight."),
        (
            ". & #",
            "escort",
            {},
            "The Pilgrim is blocked; too few rounds are left for him to walk it.",
        ),
        ("K i>", "hold", {"goal": 4, "circle": (0, 1)}, "The circle is denied by Imp 3."),
        (
            "K",
            "hold",
            {"goal": 5, "circle": (1,)},
            "No hero holds the circle; too few rounds are left; you lose the battle.",
        ),
        ("K", "gather", {"goal": 8}, "No seed is gathered."),
        (
            "K",
            "defend",
            {"arrivals": (Due(1, "ogre", 0),)},
            "Knight takes 1; Ogre is kept down at 0 0.",
        ),
        ("K", "defend", {"angels": (Due(1, "XPAngel", 0),)}, "Knight heals 1 and grows hardier."),
    ],
)
def test_the_forecast_gives_causes_and_setbacks(picture, objective, more, told):
    board = field(picture, objective, **more)
    assert outlook(board, forecast(board)) == told


@pytest.mark.parametrize(("angel", "cell"), [("TheDoomer", (4, 0)), ("LifeGiver", (0, 5))])
def test_a_harmful_angel_comes_down_among_the_foes(angel, cell):
    board = field(". . . o< . o<", angels=(Due(2, angel, cell_at(0, 5)),))
    for foe in board.living("foe"):
        board.change(foe.number, pinned=2)
    board = order(board, "end")
    assert [xy(due.cell) for due in board.field.angels] == [cell]


def test_a_harmful_angel_keeps_off_what_the_party_needs():
    needs = {"circle": (1,), "seeds": (Due(2, "seed", 8),)}
    board = field("o>", "gather", goal=1, angels=(Due(2, "TheDoomer", 40),), **needs)
    board.change(3, pinned=2)
    board = order(board, "end")
    assert board.field.angels[0].cell == 40


def test_a_blow_that_the_shield_stops_says_so():
    board = field("K M<")
    board.hurt(1, 99)
    order = Order("use", 0, 1, "execute")
    told = effect_of(board, after(board, order), order)
    assert told == "The shield holds him at 12 this round."


def test_a_refusal_names_what_is_in_the_way():
    with pytest.raises(Refused, match=r"Knight is at 1 0\. It is in the way"):
        order(field("W K o<"), "drain", 2, 0)


def test_the_attacks_on_show_are_those_that_will_be_played():
    board = field("P . i< a<")
    assert [attack.cells for attack in coming_attacks(board)] == [(1,), (2,)]
    assert [attack.cells for attack in coming_attacks(order(board, "ignite", 2, 0))] == [(0,)]


def test_a_defence_counts_its_lanterns():
    assert words.tally(forecast(field("* s< / * / *"))) == "2 of 3 alight"


def test_a_pull_across_the_field_is_not_given_as_a_number():
    assert "pulls all the way" in words.about_ability(abilities_with(("undertow",))["drain"])
