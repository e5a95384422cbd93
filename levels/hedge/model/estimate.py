"""Estimates how well a defence stops ghosts, for many lanterns at once and in integers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.hedge import Defence, Lamp, Outlook
from levels.hedge.ghosts import GHOSTS, Kind
from levels.hedge.lanterns import light_of, reach_of
from levels.hedge.ways import way_of

Numbers = NDArray[np.int64]

ONE = 16  # a whole hit, in the fractions that lanterns with one target share among a troop
_SCALE = 1000


class Threat(NamedTuple):
    """A line of ghosts to be ready for."""

    kind: Kind
    gate: int
    health: int
    weight: int  # how much it matters


def threats_of(outlook: Outlook) -> list[Threat]:
    """The coming troops, and the ghosts of later waves as far as they can be guessed."""
    threats = []
    for troop in outlook.troops:
        kind = GHOSTS[troop.kind]
        health = troop.health * (2 if kind.splits else 1)
        threats.append(Threat(kind, troop.gate, health, 4 * min(6, troop.count * kind.bite)))
    if outlook.wave == outlook.waves:
        return threats
    shade = max(100 * troop.health // GHOSTS[troop.kind].health for troop in outlook.troops)
    kinds = [GHOSTS[name] for name in outlook.next_kinds or ("shade",)]
    for number, gate in enumerate(outlook.defence.garden.gates):
        weight = 16 // max(1, gate.opens - outlook.wave) ** 2 // len(kinds)
        threats += [Threat(k, number, 1 + shade * k.health // 100, weight) for k in kinds if weight]
    return threats


def danger(threats: Sequence[Threat], damage: Numbers) -> Numbers:
    """Score how badly the threats would do harm, given the damage to each on the last axis."""
    health = ONE * np.array([threat.health for threat in threats])
    weights = np.array([threat.weight for threat in threats])
    share = _SCALE * health // (health + damage)
    return (weights * share * share // _SCALE).sum(axis=-1)  # type: ignore[no-any-return]


class Lighting:
    """The light that a defence puts on the threats' ways."""

    def __init__(self, defence: Defence, threats: Sequence[Threat]) -> None:
        self.defence, self.threats = defence, threats
        self.walked = np.zeros((len(threats), len(defence.garden.ground)), np.int64)
        for row, threat in zip(self.walked, threats, strict=True):
            row[list(way_of(defence, threat.gate, threat.kind.slips)[:-1])] = 1
        self.pace = np.array([threat.kind.pace for threat in threats])
        reach, hits, damage, holds, exposes = self._effects(defence.lamps)
        self._own = reach, hits, damage
        self.hits, self.damage = hits.T @ reach, damage.T @ reach  # [threat, cell]
        self.holds = (reach * holds[:, None]).max(axis=0, initial=0)
        self.exposes = (reach * exposes[:, None]).max(axis=0, initial=0)

    def heat(self) -> Numbers:
        """The damage that each threat's ghosts would take in each cell."""
        heat = (1 + self.holds) * (self.damage + self.exposes * self.hits)
        return heat // self.pace[:, None]  # type: ignore[no-any-return]

    def danger(self) -> int:
        return int(danger(self.threats, (self.heat() * self.walked).sum(axis=1)))

    def danger_with(self, lamps: Sequence[Lamp]) -> Numbers:
        """The danger that would be left with each of these lanterns, hung or upgraded."""
        reach, hits, damage, holds, exposes = self._effects(lamps)
        cells = np.flatnonzero(self.walked.any(axis=0))
        reach = reach[:, None, cells]
        all_hits = self.hits[:, cells] + hits[:, :, None] * reach  # [lamp, threat, cell]
        all_damage = self.damage[:, cells] + damage[:, :, None] * reach
        old = {lamp.cell: number for number, lamp in enumerate(self.defence.lamps)}
        for row, lamp in enumerate(lamps):
            if lamp.cell in old:
                old_reach, old_hits, old_damage = (each[old[lamp.cell]] for each in self._own)
                all_hits[row] -= old_hits[:, None] * old_reach[cells]
                all_damage[row] -= old_damage[:, None] * old_reach[cells]
        stay = 1 + np.maximum(self.holds[cells], reach * holds[:, None, None])
        extra = np.maximum(self.exposes[cells], reach * exposes[:, None, None])
        heat = stay * (all_damage + extra * all_hits) * self.walked[:, cells]
        return danger(self.threats, heat.sum(axis=2) // self.pace)

    def _effects(self, lamps: Sequence[Lamp]) -> tuple[Numbers, ...]:
        """For each lamp: its cells, its hits and damage on each threat, its hold and exposure."""
        size = self.walked.shape[1]
        reach = np.zeros((len(lamps), size), np.int64)
        reach.flat[
            [n * size + c for n, lamp in enumerate(lamps) for c in reach_of(self.defence, lamp)]
        ] = 1
        lights = [light_of(lamp.kind, lamp.upgrade) for lamp in lamps]
        numbers = [(e.damage, e.targets * (e.aim != "all"), e.holds, e.exposes) for e in lights]
        power, targets, holds, exposes = np.array(numbers, np.int64).reshape(-1, 4).T
        kinds = [(t.kind.gap * t.kind.pace, t.kind.troop, t.kind.armour) for t in self.threats]
        gap, count, armour = np.array(kinds).T
        crowd = np.clip(ONE // 2 + ONE * (reach @ self.walked.T) * 2 // (3 * gap), ONE, ONE * count)
        shared = np.minimum(ONE, ONE * ONE * targets[:, None] // crowd)
        hits = np.where(targets[:, None] > 0, shared, ONE)
        return reach, hits, hits * np.maximum(1, power[:, None] - armour), holds, exposes
