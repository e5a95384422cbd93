"""The words for each key that a finished campaign holds."""

from components.league import LeagueOptions
from components.league_tactics import Campaign, Progress
from components.play import Ending
from systems.league.tactics.situation import board_of
from systems.league.tactics.words import tally
from systems.world import World

_DEFEATS = {
    "fallen": "Your last hero fell",
    "lanterns": "A second lantern went out",
    "pilgrim": "The Pilgrim fell",
    "time": "Time ran out, at {tally},",
    "late": "Too few rounds were left, at {tally},",
}


def words(world: World) -> str:
    cause, campaign = world.one(Ending).cause, world.one(Campaign)
    round, battles = world.one(Progress).round, world.one(LeagueOptions).battles
    if cause != "victory":
        how = _DEFEATS[cause].format(tally=tally(board_of(world)))
        return f"{how} in round {round}" + f" of battle {campaign.battle}" * (battles > 1) + "."
    if battles == 1:
        return f"You won the battle in round {round}."
    return f"After {battles} battles, the Great Magician has cast his last spell."
