"""The kinds of round, and the games that an organiser may choose."""

from collections.abc import Iterable

from components.words import tr
from game.cup.rounds import Kind

KINDS = (
    Kind("2048-sprint", "2048", tr("You have a head start: build a 512, fast"), "seconds"),
    Kind("2048-rescue", "2048", tr("Rescue this jammed board and build a 512, fast"), "seconds"),
    Kind("2048-tidy", "2048", tr("No clock: join these pieces into a 256 in few swipes"), "moves"),
    Kind("2048-tiny", "2048", tr("Build a 128 on nine squares, fast"), "seconds"),
    Kind("2048-finish", "2048", tr("The end is in sight: finish the 1024, fast"), "seconds"),
    Kind("mines-field", "mines", tr("Clear the field, fast"), "seconds"),
    Kind("mines-flagless", "mines", tr("Clear the field with no flags, fast"), "seconds"),
    Kind("mines-dense", "mines", tr("One cell in four is a mine: clear them, fast"), "seconds"),
    Kind("mines-lane", "mines", tr("Clear a long lane from end to end, fast"), "seconds"),
    Kind("mines-thrift", "mines", tr("No clock: clear the field in few moves, flags too"), "moves"),
    Kind("memory-pairs", "memory", tr("Match every pair in few attempts"), "attempts"),
    Kind("memory-alike", "memory", tr("The cards look alike: match in few attempts"), "attempts"),
    Kind(
        "memory-glimpse", "memory", tr("Cards show for a blink: match in few attempts"), "attempts"
    ),
    Kind("memory-race", "memory", tr("Misses are free: match every pair, fast"), "seconds"),
    Kind("gems-harvest", "gems", tr("Gather two kinds of gem in few swaps"), "moves"),
    Kind("gems-quarry", "gems", tr("Break every block in few swaps"), "moves"),
    Kind("gems-thaw", "gems", tr("Melt all the ice in few swaps"), "moves"),
    Kind("gems-sowing", "gems", tr("Bring the seeds to the bottom in few swaps"), "moves"),
    Kind(
        "gems-fireworks", "gems", tr("Start with specials: reach the score in few swaps"), "moves"
    ),
    Kind("league-guard", "league", tr("Keep what you guard alive to the end, fast"), "seconds"),
    Kind("league-claim", "league", tr("Take the circle or the seeds, fast"), "seconds"),
    Kind("league-rout", "league", tr("Beat every foe on the field, fast"), "seconds"),
    Kind(
        "league-mastery", "league", tr("No clock: win unhurt and early for a high score"), "points"
    ),
    Kind("chase-rush", "chase", tr("Score all you can in two minutes"), "points"),
    Kind("chase-dark", "chase", tr("In the dark, score all you can in two minutes"), "points"),
    Kind(
        "hedge-skirmish", "hedge", tr("Hold three waves, and save oil for a high score"), "points"
    ),
    Kind("hedge-horde", "hedge", tr("Hold three tough waves, for a high score"), "points"),
    Kind("hedge-haste", "hedge", tr("The ghosts are weak: hold three waves, fast"), "seconds"),
    Kind("dungeon-warden", "dungeon", tr("Outwit one warden and escape, in few moves"), "moves"),
    Kind("dungeon-dread", "dungeon", tr("Outwit a warden of the deep, in few moves"), "moves"),
    Kind("dungeon-lit", "dungeon", tr("All is in sight: escape two levels in few moves"), "moves"),
    Kind("dungeon-reaper", "dungeon", tr("As the Reaper, escape two levels in few moves"), "moves"),
    Kind("dungeon-toad", "dungeon", tr("As the Toad, escape two levels in few moves"), "moves"),
    Kind("dungeon-salter", "dungeon", tr("As the Salter, escape two levels in few moves"), "moves"),
    Kind("dungeon-miser", "dungeon", tr("As the Miser, escape two levels in few moves"), "moves"),
)
# In the order of their bits in a cup's code.
GAMES = ("2048", "mines", "memory", "gems", "league", "chase", "hedge", "dungeon")


def bits_of(games: Iterable[str]) -> int:
    return sum(1 << GAMES.index(game) for game in set(games))


def games_of(bits: int) -> tuple[str, ...]:
    return tuple(game for place, game in enumerate(GAMES) if bits >> place & 1)
