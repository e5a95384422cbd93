"""Large scenarios for League's benchmark."""

from components.league import ANGELS, CLASSES, STEPS, TERRAINS, Placed, Scenario
from levels.rng import Rng


def crowd(heroes, rounds, side, angels=5):
    """Everyone steps at random every round and stays on the map, unless a stun upsets the plan."""
    rng = Rng(1, "crowd")

    def somewhere(names):
        return Placed(rng.choice(tuple(names)), rng.below(side), rng.below(side))

    terrain = tuple("".join(rng.choice(tuple(TERRAINS)) for _ in range(side)) for _ in range(side))
    starts = tuple(somewhere(CLASSES) for _ in range(heroes))
    cells, words = [(start.x, start.y) for start in starts], []
    for _ in range(min(rounds, 500)):
        word = ""
        for hero, (x, y) in enumerate(cells):
            letter = "UDLR"[rng.bits() & 3]
            if not (0 <= x + STEPS[letter].dx < side and 0 <= y + STEPS[letter].dy < side):
                letter = _back(letter)
            cells[hero] = x + STEPS[letter].dx, y + STEPS[letter].dy
            word += letter
        words.append(word)
    there_and_back = words + [_back(word) for word in reversed(words)]
    moves = tuple(there_and_back[n % len(there_and_back)] for n in range(rounds))
    visits = tuple(tuple(somewhere(ANGELS) for _ in range(angels)) for _ in range(rounds))
    return Scenario(terrain, starts, moves, visits)


def _back(letters):
    return letters.translate(str.maketrans("UDLR", "DURL"))
