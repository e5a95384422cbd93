"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.memory import DOG, Attempts, Card, Matched, MemoryOptions
from systems.memory.table import card_count, scores, seat_names, verdict
from systems.play import end_game
from systems.world import World


def end(world: World) -> None:
    options = world.one(MemoryOptions)
    is_released = (options.dog, options.turns) == ("pair", "alternate")
    end_game(world, "won", _key(world) if is_released else "all_matched", words)


def words(world: World) -> str:
    points, attempts = scores(world), world.one(Attempts).made
    told = f"All {card_count(world) // 2} pairs are matched, in {attempts:,} attempts."
    told += _what_the_dog_did(world)
    if len(points) == 2:
        result = verdict(seat_names(world.one(MemoryOptions)), points)
        told += f" {result}, {max(points):,} to {min(points):,}."
    return told


def _what_the_dog_did(world: World) -> str:
    dog = next((taken for _, card, taken in world.each(Card, Matched) if card.face == DOG), None)
    if dog is None:
        return ""
    name = seat_names(world.one(MemoryOptions))[dog.seat]
    whose = {"You": "your", "The computer": "the computer's"}.get(name, f"{name}'s")
    if dog.attempt + 1 == world.one(Attempts).made:
        return f" Hair of the Dog was the last pair, and reset {whose} score to 0."
    return f" Hair of the Dog reset {whose} score to 0 on attempt {dog.attempt + 1:,}."


def _key(world: World) -> str:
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
