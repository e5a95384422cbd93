"""Where the hint wants to go, and how far every spot is from there."""

from components.dungeon import TOOLS
from components.dungeon_expedition import BEATEN
from levels.dungeon.expedition.search import baits
from levels.dungeon.expedition.spots import FAR, Bits, beside, bits_of, gap, within
from systems.dungeon.expedition.hints.knowledge import Knowledge
from systems.dungeon.expedition.things import HEALING

UNEXPLORED = "unexplored ground"
_MOST_WORTH = 40
# How many steps out of the way each is worth.
_WORTH = {"jewel": 10, "coins": 5, "potion": 16} | dict.fromkeys(TOOLS[:3], 10)
_GHOST_TOLL = 7
_DRAGGING, _DRAGGING_BEFORE_A_FROST, _SPELL = 70, 45, 24  # turns
_POISON_TOLL = 2  # steps, for each point of health


class Goals:
    """The distance from each spot to what the hint wants. A goal worth more counts as nearer."""

    def __init__(self, seen: Knowledge, door: Bits) -> None:
        self.wanted = _wanted(seen, door)
        self.ends = 0
        self._due: dict[int, Bits] = {}
        most = max((worth for _, worth in self.wanted.values()), default=0)
        for bits, worth in self.wanted.values():
            self._due[most - worth] = self._due.get(most - worth, 0) | bits
            self.ends |= bits
        poison, harm = seen.items.get("poison", 0), seen.field.laws.poison
        waking = bits_of(g.at for g in seen.now.ghosts if not g.dazed and g.kind != "king")
        # A ghost that mirrors the player can make two ways take turns at being shorter. So every
        # other spell of turns keeps to the direct way, and the search has to get past.
        is_direct = seen.now.stones | seen.now.snares or seen.now.turn // _SPELL % 2
        self._tolls = [] if is_direct else [(waking, _GHOST_TOLL)]
        self.poison_price = max(0, harm) * _POISON_TOLL * (1 if seen.health.points > 50 else 2)
        if harm > 0:
            self._tolls.append((poison, self.poison_price))
        shunned = sum(seen.items.get(name, 0) for name in ("pedlar", "shrine")) & ~self.ends
        self._tolls.append((shunned, 4))
        self.floor = seen.field.floor & ~(poison if harm >= seen.health.points else 0) | door
        self._dry = self.floor
        self._slow = waking | poison | shunned
        self._rings: list[Bits] = [0]
        self._steps: dict[int, int] = {}

    def steps_to(self, spot: int) -> int:
        if spot not in self._steps:
            bit, rings = 1 << spot, self._rings
            while self._dry & bit and (rings[-1] or self._due):
                self._spread()
            steps = len(rings) - 1
            while steps and not rings[steps] & bit:
                steps -= 1
            self._steps[spot] = steps or FAR
        return self._steps[spot]

    def name_from(self, spot: int, steps: tuple[int, ...]) -> str:
        """The name of the goal that the shortest way from a spot leads to."""
        while not self.ends >> spot & 1:
            lower = min(
                (spot + by for by in steps if self.floor >> spot + by & 1), key=self.steps_to
            )
            if self.steps_to(lower) >= self.steps_to(spot):
                break
            spot = lower
        return next((name for name, (bits, _) in self.wanted.items() if bits >> spot & 1), "way on")

    def _spread(self) -> None:
        step = len(self._rings) - 1
        front = beside(self._rings[-1]) & self._dry
        if front & self._slow:
            for bits, toll in self._tolls:
                if held := front & bits:
                    self._due[step + toll] = self._due.get(step + toll, 0) | held
                    front ^= held
        front |= self._due.pop(step, 0) & self._dry
        self._dry ^= front
        self._rings.append(front)


def _beyond_the_snare(seen: Knowledge) -> Bits:
    """Where to lead a Widow who is close to a snare that is set."""
    (snare, until), floor = seen.now.set_snare, seen.field.floor
    for widow in (g for g in seen.now.ghosts if g.kind == "widow" and seen.now.turn < until):
        if gap(widow.at, snare) <= 2:
            ring = within(1 << snare, 3, floor) & ~within(1 << snare, 2, floor)
            return ring & ~within(1 << widow.at, 3, floor)
    return 0


def _wanted(seen: Knowledge, door: Bits) -> dict[str, tuple[Bits, int]]:
    """The spots of each thing that is worth going to now, and its worth in steps, by name."""
    now, (health, most), laws = seen.now, (seen.health.points, seen.health.maximum), seen.field.laws
    worth, missing = dict(_WORTH), most - health
    for name, heals in HEALING.items():
        if missing >= heals // 2 and (laws.poison > 0 or name == "spring"):
            worth[name] = min(heals, missing)
    if laws.poison < 0 < missing:
        worth["poison"] = 10
    worth["chest"] = _MOST_WORTH if health > 60 else 0
    worth["shrine"] = 24 * (seen.coins >= 40 or health > 85)
    worth["pedlar"] = 24 * (seen.coins >= (35 if missing >= 20 else 70))
    is_fleeing = any(ghost.kind == "king" and ghost.dazed != BEATEN for ghost in now.ghosts)
    dragging = _DRAGGING_BEFORE_A_FROST if seen.hurries else _DRAGGING
    if min(seen.turns_left, dragging - now.turn) < 0 or is_fleeing or now.stones | now.snares:
        is_late = now.turn > dragging + _SPELL
        worth = {name: n // (16 if is_late else 4) for name, n in worth.items()}
    wanted, near, reached = {}, 1 << now.at, 0
    for name in sorted(worth.keys() & seen.items.keys(), key=lambda name: (worth[name], name)):
        near, reached = within(near, worth[name] - reached, seen.field.floor), worth[name]
        if near & seen.items[name]:
            wanted[name] = near & seen.items[name], worth[name]
    if now.keys:
        wanted["key"] = now.keys, 0
    if door:
        wanted["door"] = door, 0
    elif beyond := _beyond_the_snare(seen):
        wanted["far side of the snare"] = beyond, 0  # English
    elif now.stones | now.snares:
        wanted["ward stone" if now.stones else "snare"] = baits(now) & seen.field.floor, 0
    elif not now.keys and seen.leads:
        wanted["lean"] = seen.leads, 0
    elif not now.keys:
        wanted[UNEXPLORED] = beside(seen.field.floor & ~seen.unknown) & seen.unknown, 0
    return wanted
