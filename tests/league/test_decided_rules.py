"""One test for each rule that no official case settles. league-rules.md has the tags."""

from components.health import Lingering
from components.league import Fights, Rank, Stun
from systems.league.abilities import attack
from systems.league.classes import strategy, xp_for
from systems.league.float32 import percent, product, rounded
from tests.league.battles import Strip, fighter, output


def test_d1_the_instant_kill_is_strict_unrounded_and_by_the_knights_level():
    def slays(level, health, victim_level=0):
        victim = fighter("K", level=victim_level, health=health)
        return attack(fighter("K", level=level), victim, "L").slays

    assert slays(0, 179) and not slays(0, 180)
    assert slays(1, 205, 1) and not slays(1, 206, 1)  # 21% of 980 is 205.8
    assert slays(25, 359) and not slays(25, 360)
    harmless = fighter("K", -500).modifiers
    battle = Strip("L", "K0 W0", "__").give(0, harmless).give(1, Stun(1), health=79).play()
    assert battle.fights[0].attacks[0].damage < 0 and battle[1].health == 0
    assert battle.fights[0].attacks[1].second.base == 230 + 115  # Deflect sees an ordinary Execute


def test_d2_every_third_fight_is_critical_in_woods_and_fights_elsewhere_count():
    backstabs = [attack(fighter("R", fights=n), fighter("W"), "W").first.base for n in range(7)]
    assert backstabs == [300, 200, 200, 300, 200, 200, 300]
    battle = Strip("LW", "R0 W0 W1", "___", "R__").play(2)
    assert battle[0].fights == 2 and not battle.fights[0].attacks[0].critical


def test_d3_paralysis_lasts_six_rounds_in_woods():
    for ground, rounds in (("W", 6), ("D", 3)):
        battle = Strip(f"{ground}LL", "R0 P0", "__").give(1, health=5000).play()
        assert (battle[1].lingering_rounds, battle[1].stun_rounds) == (rounds, rounds)


def test_d4_a_lasting_effect_overwrites_the_whole_of_another():
    def after(kind):
        victim = Strip("L", f"{kind}0 K0", "__").give(1, Lingering(7, 5), Stun(5)).play()[1]
        return victim.lingering, victim.lingering_rounds, victim.stun_rounds

    assert (after("K"), after("P"), after("W")) == ((0, 0, 1), (60, 2, 0), (7, 4, 4))


def test_d5_a_strategy_leaves_execute_against_a_knight_at_one():
    blows = Strip("D", "K0 K0", "__").give(0, health=400).play().fights[0].attacks[0]
    assert (blows.first.damage, blows.second.damage) == (200, 170)


def test_d6_a_wizards_factors_go_share_terrain_race_pool():
    wizard = fighter("W", 30, level=3)
    factors = percent(35), 1, wizard.modifiers.values[0], 60  # exactly, 31.5
    assert rounded(product(*reversed(factors))) == 32
    assert attack(wizard, fighter("K", health=60), "L").first.damage == 31


def test_d7_strategy_bounds_are_exact_and_what_is_given_up_rounds_down():
    assert [strategy("K", health, 900) for health in (299, 300, 301, 449, 450)] == [
        (373, -20),
        None,
        (241, 50),
        (360, 50),
        None,
    ]
    assert [strategy("P", health, 500) for health in (166, 167)] == [(125, 70), None]
    assert [strategy("R", health, 600) for health in (85, 86)] == [(127, -10), (74, 40)]


def test_d8_small_gifts_stop_at_full_health_and_dark_angel_can_kill():
    battle = Strip("LLL", "K0 K1 K2", "___ GoodBoy0 SmallAngel1 DarkAngel2")
    battle.give(0, health=895).give(1, health=895).give(2, Stun(1), health=40).play()
    assert [battle[n].health for n in range(3)] == [900, 900, 0]
    assert battle.log[-1] == "Player Knight 2 was killed by an angel"


def test_d9_the_dead_keep_their_cell_effects_modifiers_and_fight_count():
    battle = Strip("LL", "R0", "_ DamageAngel0 TheDoomer0", "R", "R Spawner0")
    hero = battle.give(0, Lingering(10, 3), Stun(3), Fights(2)).play(3)[0]
    assert (battle.columns, hero.health, hero.lingering_rounds, hero.stun_rounds) == (
        [0],
        180,
        2,
        2,
    )
    assert (hero.modifiers, hero.fights) == (fighter("R", 30).modifiers, 2)


def test_d10_level_lines_follow_their_own_fight_and_fights_go_by_the_lower_id():
    battle = Strip("VV", "P1 P0 W0 W1", "____").give(0, Rank(0, 50)).give(1, Rank(0, 50)).play()
    assert battle.log == [
        "Player Wizard 3 was killed by Pyromancer 0",
        "Pyromancer 0 reached level 1",
        "Player Wizard 2 was killed by Pyromancer 1",
        "Pyromancer 1 reached level 1",
    ]


def test_d11_nobody_fights_off_the_map_and_coordinates_are_printed_as_they_are():
    assert Strip("L", "K0 K0", "LL", "UU").play(2).results == ["K 0 0 900 -1 -1"] * 2
    assert Strip("L", "K0 K0", "RR", "LL").play(2).fights


def test_d12_the_two_lowest_living_fight_and_angels_act_on_everyone():
    battle = Strip("D", "W0 K0 K0 K0", "____ DarkAngel0").give(0, health=0).play()
    assert [battle[n].health for n in range(4)] == [0, 540, 540, 860]


def test_d13_xp_is_never_negative_and_deflect_stops_at_seventy():
    assert [xp_for(fighter("K", level=n), fighter("K")) for n in (4, 5, 6)] == [40, 0, 0]
    shares = [attack(fighter("W", level=n), fighter("K"), "L").second.share for n in (17, 18, 30)]
    assert shares == [69, 70, 70]


def test_d14_a_negative_modifier_heals_past_the_maximum():
    battle = Strip("LL", "P0 W0", "__", "R_ LifeGiver0").give(0, fighter("P", -205).modifiers)
    assert battle.play()[1].health == 400 + 350 + 150
    assert battle.play()[1].health == 950  # the burn heals too, and LifeGiver adds nothing


def test_d15_no_rounds_is_stage_two_and_no_heroes_have_no_moves():
    assert output("1 1 L 1 K 0 0 0") == "~~ Results ~~\nK 0 0 900 0 0\n"
    assert output("1 1 L 0 2") == "\n"
    assert output("1 1 L 0 1 1 Dracula,0,0") == (
        "~~ Round 1 ~~\nAngel Dracula was spawned at 0 0\n\n~~ Results ~~\n"
    )
