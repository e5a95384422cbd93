"""The words for each key that a finished campaign holds."""

from components.league import LeagueOptions
from components.league_tactics import Campaign, Progress
from components.play import Ending
from components.words import joined, tr, tr_count
from systems.league.tactics.situation import board_of
from systems.league.tactics.words import tally
from systems.world import World


def words(world: World) -> str:
    cause, campaign = world.one(Ending).cause, world.one(Campaign)
    round, battles = world.one(Progress).round, world.one(LeagueOptions).battles
    if cause != "victory":
        progress = tally(board_of(world))
        how = {
            "fallen": tr("Your last hero fell."),
            "lanterns": tr("A second lantern went out."),
            "pilgrim": tr("The Pilgrim fell."),
            "time": tr("Time ran out: {progress}.", progress=progress),
            "late": tr("Too few rounds were left: {progress}.", progress=progress),
        }[cause]
        when = (
            tr("It was round {round} of battle {battle}.", round=round, battle=campaign.battle)
            if battles > 1
            else tr("It was round {round}.", round=round)
        )
        return joined([how, when])
    if battles == 1:
        return tr("You won the battle in round {round}.", round=round)
    return tr_count(
        "After {count} battle, the Great Magician has cast his last spell.",
        "After {count} battles, the Great Magician has cast his last spell.",
        battles,
    )
