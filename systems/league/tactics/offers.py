"""What can be chosen before a battle: the party, a mission, or an upgrade."""

from components.league import TERRAINS, LeagueOptions
from components.league_tactics import Campaign, Choice, Mission
from components.play import Origin
from components.words import joined, listed, tr
from levels.league.tactics.generator import missions, upgrades_on_offer
from levels.league.tactics.kinds import HEROES
from systems.league.tactics import words
from systems.world import World

REST = 2  # health for each hero, on a quiet road
_HEADINGS = {
    "party": tr("Choose your party"),
    "mission": tr("Choose your road"),
    "upgrade": tr("Learn an upgrade"),
}


def party_without(hero: str) -> tuple[str, ...]:
    return tuple(each for each in HEROES if each != hero)


def on_offer(world: World) -> tuple[Choice, ...]:
    campaign, seed = world.one(Campaign), world.one(Origin).seed
    if campaign.offer == "party":
        return tuple(map(_party, reversed(HEROES)))
    if campaign.offer == "mission":
        return tuple(
            map(_mission, missions(seed, campaign.battle, world.one(LeagueOptions).battles))
        )
    if campaign.offer == "upgrade":
        return tuple(map(_upgrade, upgrades_on_offer(seed, campaign.party, campaign.upgrades)))
    return ()


def heading_of(campaign: Campaign) -> str:
    if campaign.offer == "upgrade" and campaign.mission.is_perilous:
        return (
            tr("Learn the first of two upgrades")
            if campaign.picks > 1
            else tr("Learn the second of two upgrades")
        )
    return _HEADINGS[campaign.offer]


def grounds_of(mission: Mission) -> str:
    return listed([TERRAINS[letter] for letter in mission.grounds])


def road_of(mission: Mission) -> str:
    if mission.is_perilous:
        return tr("The perilous road: no rest and more foes, for two upgrades.")
    return tr("The quiet road: each hero heals {rest}, and you learn one upgrade.", rest=REST)


def about_mission(mission: Mission) -> str:
    return joined(
        [words.MISSIONS[mission.objective][1], tr("On {terrains}.", terrains=grounds_of(mission))]
    )


def _party(absent: str) -> Choice:
    party = party_without(absent)
    homes = listed([words.home_of(hero) for hero in party])
    return Choice(
        absent,
        listed([words.UNIT_NAMES[hero] for hero in party]),
        tr("At home on {terrains}.", terrains=homes),
    )


def _mission(mission: Mission) -> Choice:
    name, _ = words.MISSIONS[mission.objective]
    text = joined([about_mission(mission), road_of(mission)])
    return Choice(mission.objective, name, text, mission)


def _upgrade(name: str) -> Choice:
    return Choice(name, *words.UPGRADES[name])
