"""Questions about the table that the rules, the scene and the players all ask."""

from components.grid import Position
from components.memory import Attempts, Card, ExtraAttempts, Matched, MemoryOptions, Seat, Showing
from components.play import Score
from components.words import joined, tr, tr_count
from systems.world import ROOT, World

LABELS = ("Easing into it", "Stepping it up", "Putting in work", "True Bonanza")  # English
YOU, COMPUTER = tr("You"), tr("The computer")


def difficulty(cards: int, delay: int) -> str:
    """The name of a game's difficulty: the harder of those for its cards and its delay."""
    by_cards = (cards >= 6) + (cards > 12) + (cards > 18)
    by_delay = (delay <= 2000) + (delay <= 1000) + (delay < 500)
    return LABELS[max(by_cards, by_delay)]


def card_count(world: World) -> int:
    return len(world.ids(Card))


def seat_to_play(world: World) -> int:
    """The number, from 0, of the player whose turn it is."""
    extra = world.find(ROOT, ExtraAttempts) or ExtraAttempts()
    return (world.one(Attempts).made - extra.count) % world.one(MemoryOptions).players


def attempts_by_people(world: World) -> int:
    """All the attempts so far, less the computer's."""
    made, options = world.one(Attempts).made, world.one(MemoryOptions)
    if options.opponent == "none":
        return made
    own_pairs = sum(matched.seat == 0 for matched in world.column(Matched)) // 2
    extra = world.find(ROOT, ExtraAttempts) or ExtraAttempts()
    turns_passed = (made - extra.count + 1) // 2  # the first seat passes every other turn
    return turns_passed + (own_pairs if extra.count else 0)


def scores(world: World) -> list[int]:
    return [score.points for _, _, score in world.each(Seat, Score)]


def set_score(world: World, seat: int, points: int) -> None:
    """Set one player's score, and the world's to the highest."""
    world.put(world.ids(Seat)[seat], Score(points))
    world.put(ROOT, Score(max(scores(world))))


def seat_names(options: MemoryOptions) -> tuple[str, ...]:
    if options.players == 1:
        return (YOU,)
    if options.opponent != "none":
        return YOU, COMPUTER
    return tuple(tr("Player {number}", number=number) for number in (1, 2))


def first_of_attempt(world: World) -> int | None:
    """The card that waits for a second. Two that show are a mismatch, whose attempt is over."""
    showing = world.ids(Showing)
    return showing[0] if len(showing) == 1 else None


def spelled(cell: Position) -> str:
    return f"{cell.x} {cell.y}"


def pairs_found(found: int, pairs: int) -> str:
    return tr_count("{found} of {count} pair", "{found} of {count} pairs", pairs, found=found)


def with_change(words: str, points: int) -> str:
    """A sentence that ends with the points won or lost, if there are any."""
    return joined([words, f" ({points:+,})." if points else "."], "")


def verdict(names: tuple[str, ...], points: list[int]) -> str:
    """Words for who won a game of two."""
    if points[0] == points[1]:
        return tr("It is a tie")
    winner = names[points.index(max(points))]
    return tr("You win") if winner is YOU else tr("{name} wins", name=winner)
