"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.memory import DOG, Attempts, Card, Matched, MemoryOptions
from components.words import joined, tr, tr_count
from systems.memory.table import COMPUTER, YOU, card_count, scores, seat_names, verdict
from systems.play import end_game
from systems.world import World


def end(world: World) -> None:
    options = world.one(MemoryOptions)
    is_released = (options.dog, options.turns) == ("pair", "alternate")
    end_game(world, "won", _key(world) if is_released else "all_matched", words)


def words(world: World) -> str:
    points, attempts = scores(world), world.one(Attempts).made
    told = [
        tr_count(
            "All {pairs} pairs are matched, in {count} attempt.",
            "All {pairs} pairs are matched, in {count} attempts.",
            attempts,
            pairs=card_count(world) // 2,
        ),
        _what_the_dog_did(world),
    ]
    if len(points) == 2:
        result = verdict(seat_names(world.one(MemoryOptions)), points)
        told.append(
            tr("{result}, {more} to {fewer}.", result=result, more=max(points), fewer=min(points))
        )
    return joined(told)


def _what_the_dog_did(world: World) -> str:
    dog = next((taken for _, card, taken in world.each(Card, Matched) if card.face == DOG), None)
    if dog is None:
        return ""
    name = seat_names(world.one(MemoryOptions))[dog.seat]
    whose = {YOU: tr("your score"), COMPUTER: tr("the computer's score")}
    score = whose.get(name) or tr("Player {number}'s score", number=dog.seat + 1)
    if dog.attempt + 1 == world.one(Attempts).made:
        return tr("Hair of the Dog was the last pair, and reset {score} to 0.", score=score)
    return tr(
        "Hair of the Dog reset {score} to 0 on attempt {attempt}.",
        score=score,
        attempt=dog.attempt + 1,
    )


def _key(world: World) -> str:  # English
    """The ending's key, which is a frozen sentence because released hashes cover it."""
    first, *others = scores(world)
    pairs, attempts = card_count(world) // 2, world.one(Attempts).made
    key = f"All {pairs} pairs are matched, in {attempts:,} attempts."
    for second in others:
        is_computer = world.one(MemoryOptions).opponent != "none"
        wins = (
            ("You win", "The computer wins") if is_computer else ("Player 1 wins", "Player 2 wins")
        )
        result = "It is a tie" if first == second else wins[second > first]
        key += f" {result}, {max(first, second):,} to {min(first, second):,}."
    return key
