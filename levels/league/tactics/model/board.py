"""The model's battle, with damage, healing, pins, pushes and walking."""

from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from components.league_tactics import Battlefield, Due, Progress, Side, Situation, Unit
from components.play import Status
from levels.league.tactics.cells import NEIGHBOURS, RAYS
from levels.league.tactics.kinds import CRASH, KINDS, shield_in

ROCK = -1


class Board(Struct):
    """A working copy of a `Situation`. It is cheap to fork, which is what searches do."""

    field: Battlefield
    upgrades: tuple[str, ...]
    round: int
    count: int
    outcome: Status
    units: list[Unit]
    fires: dict[int, int]  # replaced and never changed, so forks share it
    at: dict[int, int]  # by cell: a living unit's number, or ROCK

    @classmethod
    def of(cls, situation: Situation) -> "Board":
        field, now, units = situation.field, situation.progress, list(situation.units)
        at = dict.fromkeys(field.rocks, ROCK) | {u.cell: u.number for u in units if u.health}
        fires = dict(now.fires)
        return cls(field, situation.upgrades, now.round, now.count, now.outcome, units, fires, at)

    def situation(self) -> Situation:
        now = Progress(self.round, self.count, tuple(sorted(self.fires.items())), self.outcome)
        return Situation(self.field, now, tuple(self.units), self.upgrades)

    @property
    def shield(self) -> int:
        return shield_in(self.round)

    def fork(self) -> "Board":
        """A copy that can be changed without changing this board."""
        other = copy(self)
        other.units, other.at = self.units.copy(), self.at.copy()
        return other

    def unit_at(self, cell: int) -> Unit | None:
        number = self.at.get(cell, ROCK)
        return None if number == ROCK else self.units[number]

    def living(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units if unit.health and unit.side == side]

    def due(self, script: tuple[Due, ...]) -> list[Due]:
        """The entries of a schedule that belong to the present round."""
        return [each for each in script if each.round == self.round]

    def is_at_home(self, hero: Unit, cell: int) -> bool:
        return self.field.ground[cell] == KINDS[hero.kind].home

    def change(self, number: int, **fields: int) -> None:
        self.units[number] = replace(self.units[number], **fields)

    def place(self, number: int, cell: int) -> None:
        unit = self.units[number]
        del self.at[unit.cell]
        self.at[cell] = number
        self.units[number] = replace(unit, cell=cell)

    def hurt(self, cell: int, damage: int) -> None:
        """Damage whoever stands in a cell, if anyone does."""
        number = self.at.get(cell, ROCK)
        if number != ROCK and damage > 0:
            unit = self.units[number]
            least = min(unit.health, self.shield) if unit.kind == "magician" else 0
            self.units[number] = replace(unit, health=(health := max(least, unit.health - damage)))
            if not health:
                del self.at[cell]

    def heal(self, number: int, amount: int) -> None:
        unit = self.units[number]
        if unit.health:
            self.change(number, health=min(unit.maximum, unit.health + amount))

    def pin(self, cell: int, rounds: int) -> None:
        """Cancel the attack of the foe in a cell, and pin it. The Great Magician is immune."""
        unit = self.unit_at(cell)
        if unit and unit.side == "foe" and unit.kind != "magician":
            self.change(unit.number, reach=0, pinned=max(rounds, unit.pinned))

    def push(self, cell: int, direction: int, cells: int, crashes: bool = True) -> None:
        """Slide the unit in a cell until something stops it.

        A crash hurts both, and stuns a foe.
        """
        unit = self.unit_at(cell)
        if not unit or unit.kind == "lantern":
            return
        for _ in range(cells):
            ahead = RAYS[cell][direction]
            if ahead and ahead[0] not in self.at:
                self.place(unit.number, cell := ahead[0])
                continue
            if crashes:
                self.hurt(cell, CRASH)
                self.pin(cell, 1)
                if ahead:
                    self.hurt(ahead[0], CRASH)
            return

    def walk(self, unit: Unit, start: int) -> list[int]:
        """The cells in which a unit could end a walk from `start`, nearest first.

        A unit passes through its own side and nothing else, and foes keep out of fire.
        """
        at, units, side = self.at, self.units, unit.side
        seen = {start, *self.fires} if side == "foe" else {start}
        found, edge = [start], [start]
        for _ in range(KINDS[unit.kind].steps + unit.stride):
            last, edge = edge, []
            for cell in last:
                for near in NEIGHBOURS[cell]:
                    if near not in seen:
                        seen.add(near)
                        if near not in at or (at[near] != ROCK and units[at[near]].side == side):
                            edge.append(near)
            found += edge
        return [cell for cell in found if at.get(cell, unit.number) == unit.number]
