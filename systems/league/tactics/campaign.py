"""From battle to battle: choices, wounds and the score."""

from msgspec.structs import replace

from components.league import LeagueOptions
from components.league_tactics import (
    Battlefield,
    BattleWon,
    Campaign,
    Order,
    Progress,
    Situation,
    Unit,
)
from components.play import Origin
from levels.league.tactics.generator import lay_ground, make_battle, missions
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.objectives import defeat
from systems.league.tactics import endings
from systems.league.tactics.offers import REST, on_offer, party_without
from systems.league.tactics.situation import board_of, open_field, store
from systems.play import add_score, end_game
from systems.world import ROOT, World

FOR_A_KILL, FOR_HEALTH, FOR_A_SPARE_ROUND, FOR_A_BATTLE, FOR_PERIL = 10, 10, 25, 200, 100


def open_campaign(world: World) -> None:
    """The first field's ground is on show while the party is chosen."""
    seed = world.one(Origin).seed
    (mission,) = missions(seed, 1, world.one(LeagueOptions).battles)
    world.put(ROOT, Campaign(mission))
    field = Battlefield(mission.objective, lay_ground(seed, mission))
    open_field(world, Situation(field, Progress(), ()))


def choose(world: World) -> None:
    if (order := world.one(Order)).verb != "choose":
        return
    campaign, choice = world.one(Campaign), on_offer(world)[order.number]
    if campaign.offer == "party":
        campaign = replace(campaign, party=party_without(choice.id))
    elif choice.mission:
        campaign = replace(campaign, mission=choice.mission, picks=1 + choice.mission.is_perilous)
        if not choice.mission.is_perilous:
            _rest(world)
    else:
        upgrades = (*campaign.upgrades, choice.id)
        campaign = replace(campaign, upgrades=upgrades, picks=campaign.picks - 1)
    world.say("chosen", f"Chosen: {choice.name}.")
    world.put(ROOT, replace(campaign, offer="upgrade" if campaign.picks else ""))
    if not campaign.picks:
        _open_battle(world, campaign)


def count_kills(world: World) -> None:
    """A foe that an angel raises does not count twice."""
    campaign = world.one(Campaign)
    dead = sum(unit.side == "foe" and not unit.health for unit in world.column(Unit))
    if (new := dead - campaign.counted) > 0:
        world.put(ROOT, replace(campaign, kills=campaign.kills + new, counted=dead))
        add_score(world, FOR_A_KILL * new, "kills")


def settle_battle(world: World) -> None:
    """A lost battle ends the campaign. After a won one, the fallen get up with 1 health."""
    campaign, board = world.one(Campaign), board_of(world)
    if campaign.offer or board.outcome == "playing":
        return
    if board.outcome == "lost":
        cause = defeat(board) or ("time" if board.round == board.field.rounds else "late")
        end_game(world, "lost", cause, endings.words)
        return
    heroes, spare = board.units[:PARTY], board.field.rounds - board.round
    points = FOR_A_BATTLE + FOR_PERIL * campaign.mission.is_perilous + FOR_A_SPARE_ROUND * spare
    add_score(world, points + FOR_HEALTH * sum(hero.health for hero in heroes), "battle")
    world.emit(BattleWon(campaign.mission, sum(hero.maximum - hero.health for hero in heroes)))
    world.put(ROOT, campaign := replace(campaign, victories=campaign.victories + 1))
    if campaign.battle == world.one(LeagueOptions).battles:
        end_game(world, "won", "victory", endings.words)
        return
    world.beat("victory")
    for hero in heroes:
        board.change(hero.number, health=max(1, hero.health), acted=False)
    store(world, board)
    world.put(ROOT, replace(campaign, battle=campaign.battle + 1, offer="mission"))


def _rest(world: World) -> None:
    board = board_of(world)
    for number in range(PARTY):
        board.heal(number, REST)
    store(world, board)


def _open_battle(world: World, campaign: Campaign) -> None:
    fresh = make_battle(world.one(Origin).seed, campaign.mission, campaign.party).situation
    units = list(fresh.units)
    for hero in world.column(Unit)[:PARTY]:
        units[hero.number] = replace(units[hero.number], health=hero.health, maximum=hero.maximum)
    open_field(world, replace(fresh, units=tuple(units)))
    world.put(ROOT, replace(world.one(Campaign), counted=0))
