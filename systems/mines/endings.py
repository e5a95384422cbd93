"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.play import Ending, Status
from components.words import tr
from systems.play import end_game
from systems.world import World

# Frozen: released hashes cover these keys, which is why they are sentences.
_KEYS = {  # English
    "mine": "You opened a mine.",
    "chord": "A flag was wrong, so the chord opened a mine.",
    "opened": "Every safe cell is open.",
    "flagged": "Every mine is flagged.",
}
_WORDS = {
    "mine": tr("You opened a mine."),
    "chord": tr("A flag was wrong, so the chord opened a mine."),
    "opened": tr("Every safe cell is open."),
    "flagged": tr("Every mine is flagged."),
}
_CAUSES = {key: cause for cause, key in _KEYS.items()}


def end(world: World, status: Status, cause: str) -> None:
    end_game(world, status, _KEYS[cause], words)


def words(world: World) -> str:
    return _WORDS[_CAUSES[world.one(Ending).cause]]
