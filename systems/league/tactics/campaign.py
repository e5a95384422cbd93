"""The systems between battles: choices, wounds and the score."""

from msgspec.structs import replace

from components.health import Health
from components.league import LeagueOptions
from components.league_tactics import (
    Acted,
    Battlefield,
    BattleWon,
    Campaign,
    Hero,
    Identity,
    Order,
    Progress,
)
from components.play import Origin
from components.words import tr
from levels.league.tactics.generator import lay_ground, make_battle, missions
from systems.league.tactics import endings
from systems.league.tactics.battle.effects import heal
from systems.league.tactics.battle.objectives import dead_foes, defeat, is_undecided
from systems.league.tactics.battle.units import spawn_unit
from systems.league.tactics.offers import REST, on_offer, party_without
from systems.play import add_score, end_game
from systems.world import ROOT, World

FOR_A_KILL, FOR_HEALTH, FOR_A_SPARE_ROUND, FOR_A_BATTLE, FOR_PERIL = 10, 10, 25, 200, 100


def open_campaign(world: World) -> None:
    """Start a campaign at the choice of party, with the first field's ground on show."""
    seed = world.one(Origin).seed
    (mission,) = missions(seed, 1, world.one(LeagueOptions).battles)
    world.put(ROOT, Campaign(mission))
    world.put(ROOT, Battlefield(mission.objective, lay_ground(seed, mission)))
    world.put(ROOT, Progress())


def choose(world: World) -> None:
    """Take the ordered party, mission or upgrade, and open the battle after the last choice."""
    campaign, choice = world.one(Campaign), on_offer(world)[world.one(Order).number]
    if campaign.offer == "party":
        campaign = replace(campaign, party=party_without(choice.id))
    elif choice.mission:
        campaign = replace(campaign, mission=choice.mission, picks=1 + choice.mission.is_perilous)
        if not choice.mission.is_perilous:
            for hero in world.ids(Hero):
                heal(world, hero, REST)
    else:
        upgrades = (*campaign.upgrades, choice.id)
        campaign = replace(campaign, upgrades=upgrades, picks=campaign.picks - 1)
    world.say("chosen", tr("Chosen: {name}.", name=choice.name))
    world.put(ROOT, replace(campaign, offer="upgrade" if campaign.picks else ""))
    if not campaign.picks:
        _open_battle(world, campaign)


def count_kills(world: World) -> None:
    """Score the foes that have newly died. One that an angel raises does not count twice."""
    campaign, dead = world.one(Campaign), dead_foes(world)
    if (new := dead - campaign.counted) > 0:
        world.put(ROOT, replace(campaign, kills=campaign.kills + new, counted=dead))
        add_score(world, FOR_A_KILL * new, "kills")


def settle_battle(world: World) -> None:
    """Once a battle is decided, end the campaign or move on to the next choice of mission."""
    if world.one(Campaign).offer or is_undecided(world):
        return
    if world.one(Progress).outcome == "lost":
        cause = defeat(world) or ("late" if _spare_rounds(world) else "time")
        end_game(world, "lost", cause, endings.words)
        return
    _score_victory(world)
    campaign = world.one(Campaign)
    if campaign.battle == world.one(LeagueOptions).battles:
        end_game(world, "won", "victory", endings.words)
        return
    world.beat("victory")
    for hero, _, health in world.each(Hero, Health):
        world.put(hero, Health(max(1, health.points), health.maximum))  # the fallen get up
        world.drop(hero, Acted)
    world.put(ROOT, replace(campaign, battle=campaign.battle + 1, offer="mission"))


def _spare_rounds(world: World) -> int:
    return world.one(Battlefield).rounds - world.one(Progress).round


def _party_health(world: World) -> list[Health]:
    return [world.get(hero, Health) for hero in world.ids(Hero)]


def _score_victory(world: World) -> None:
    campaign, party = world.one(Campaign), _party_health(world)
    health = sum(each.points for each in party)
    points = FOR_A_BATTLE + FOR_PERIL * campaign.mission.is_perilous + FOR_HEALTH * health
    add_score(world, points + FOR_A_SPARE_ROUND * _spare_rounds(world), "battle")
    world.emit(BattleWon(campaign.mission, sum(each.maximum for each in party) - health))
    world.put(ROOT, replace(campaign, victories=campaign.victories + 1))


def _open_battle(world: World, campaign: Campaign) -> None:
    """Replace the field and its units with the mission's. The heroes keep their health."""
    layout = make_battle(world.one(Origin).seed, campaign.mission, campaign.party).situation
    party = _party_health(world)
    for entity in list(world.ids(Identity)):
        world.despawn(entity)
    for unit in layout.units:
        spawn_unit(world, unit)
    for hero, health in zip(world.ids(Hero), party, strict=False):
        world.put(hero, health)
    world.put(ROOT, layout.field)
    world.put(ROOT, layout.progress)
    world.put(ROOT, replace(world.one(Campaign), counted=0))
