"""Hints for the arena. They look two rounds ahead, and know the rivals' odds but not their dice."""

from collections import Counter
from typing import NamedTuple

from components.grid import DIRECTION_NAMES
from components.league import MOVES, PLAYER, TERRAINS, Field, Standing
from components.scene import Hint
from components.words import joined, tr
from levels.league.arena import Cell
from systems.league.classes import TRAITS, xp_for
from systems.league.forecast import duel
from systems.league.names import ANGEL_NAMES, hero_name
from systems.league.outlook import Outlook, apart, can_move, outlook_of, worth_of
from systems.league.rivals import step_odds
from systems.world import ROOT, World

_LIFE = 3000  # in the units of `worth_of`
_SECOND_LIFE = 600  # what a death costs while Spawners still come
_PURSUIT = 3  # one time in this many, a rival that can reach a cell is taken to be there

Reasons = Counter[tuple[str, str]]  # the worth of a step, by topic and by whom or what it concerns


class _Rival(NamedTuple):
    hero: Standing
    chances: dict[Cell, int]  # of where it will be after the coming round, in thousandths


def hint(world: World) -> Hint:
    if not world.has(ROOT, Field):
        return Hint("wait", tr("A scenario plays itself: wait shows its next round."))
    return advise(outlook_of(world))


def advise(outlook: Outlook) -> Hint:
    player = outlook.heroes[PLAYER]
    if not can_move(player.fighter):
        why = (
            tr("You are stunned.")
            if player.fighter.health
            else tr("A Spawner is on its way to you.")
        )
        return Hint("wait", joined([tr("Wait."), why]))
    plan = Plan(outlook, player)
    steps = {move: plan.weigh(cell) for move, cell in outlook.choices(player).items()}
    best = max(steps, key=lambda move: (steps[move].total(), move == "_"))
    return Hint(MOVES[best], advice_for(steps, best))


class Plan:
    """Weighs the player's steps."""

    def __init__(self, outlook: Outlook, player: Standing) -> None:
        self.outlook, self.player = outlook, player
        self.death = -(_SECOND_LIFE if outlook.is_forgiving else _LIFE)
        foes = outlook.foes(player)
        self.is_final = len(foes) == 1 and not outlook.is_forgiving
        here = player.x, player.y
        self.rivals = [self._foresee(foe) for foe in foes if apart(here, (foe.x, foe.y)) <= 5]

    def weigh(self, cell: Cell) -> Reasons:
        """Score a step to this cell together with the best step after it, by topic."""
        reasons = self._angels(cell, 1)
        for rival in self.rivals:
            if chance := rival.chances.get(cell):
                self._add_fight(reasons, rival.hero, cell, chance)
        afterwards = [self._second_step(end) for end in self.outlook.steps_from(cell).values()]
        reasons.update(max(afterwards, key=Reasons.total))
        reasons["room", ""] += self._room(cell)
        kind = self.player.fighter.kind
        reasons["home", kind] -= self.outlook.steps_home(kind, cell)
        return reasons

    def risk(self, cell: Cell) -> int:
        """The chance, in thousandths, of meeting a rival there who would win the fight."""
        own, ground, spared = self.player.fighter, self.outlook.ground(cell), 1000
        for hero, chances in self.rivals:
            if cell in chances and not duel(own, hero.fighter, ground)[0]:
                spared = spared * (1000 - chances[cell]) // 1000
        return 1000 - spared

    def _foresee(self, foe: Standing) -> _Rival:
        odds, cells = step_odds(self.outlook, foe), self.outlook.choices(foe)
        return _Rival(foe, {cells[m]: 1000 * n // sum(odds.values()) for m, n in odds.items()})

    def _second_step(self, cell: Cell) -> Reasons:
        reasons = self._angels(cell, 2)
        for hero, chances in self.rivals:
            if hero.fighter.stun_rounds > 1:
                chance = chances.get(cell, 0)
            else:
                chance = sum(n for at, n in chances.items() if apart(at, cell) <= 1) // _PURSUIT
            if chance:
                self._add_fight(reasons, hero, cell, chance * 3 // 4)
        return reasons

    def _angels(self, cell: Cell, rounds: int) -> Reasons:
        reasons = Reasons()
        if not self.outlook.is_open(cell):
            reasons["harm", "TheDoomer"] += 2 * self.death
        for omen in self.outlook.omens:
            angel = omen.angel
            if omen.rounds == rounds and (angel.x, angel.y) == cell:
                is_doom = angel.name == "TheDoomer"
                worth = 2 * self.death if is_doom else worth_of(angel.name, self.player)
                reasons["gift" if worth > 0 else "harm", angel.name] += worth
        return reasons

    def _add_fight(self, reasons: Reasons, foe: Standing, cell: Cell, chance: int) -> None:
        own, other = self.player.fighter, foe.fighter
        left, theirs = duel(own, other, self.outlook.ground(cell))
        if not left:
            worth = self.death
        elif theirs:
            worth = left - own.health + (other.health - theirs) // (1 if self.is_final else 4)
        else:
            worth = _LIFE if self.is_final else left - own.health + 2 * xp_for(own, other)
        name = hero_name(other.kind, other.number)
        reasons["prey" if worth > 0 else "threat", name] += worth * chance // 1000

    def _room(self, cell: Cell) -> int:
        """Score a cell by the open cells within two steps, which give room to dodge."""
        x, y = cell
        near = ((x + dx, y + dy) for dx in range(-2, 3) for dy in range(abs(dx) - 2, 3 - abs(dx)))
        return 3 * sum(map(self.outlook.is_open, near))


def advice_for(steps: dict[str, Reasons], best: str) -> str:
    action = (
        tr("Wait.")
        if best == "_"
        else tr("Step {direction}.", direction=DIRECTION_NAMES[MOVES[best]])
    )
    return joined([action, _reason_for(steps, best)])


def _reason_for(steps: dict[str, Reasons], best: str) -> str:
    """Say why the best step is best, by the topic on which it gains most over the other steps."""
    others = [reasons for move, reasons in steps.items() if move != best]
    survivable = [r for r in others if r["harm", "TheDoomer"] >= steps[best]["harm", "TheDoomer"]]
    if steps.get("_") in survivable:
        others = survivable
    topics = sorted({topic for reasons in steps.values() for topic in reasons})
    gains = {topic: sum(steps[best][topic] - other[topic] for other in others) for topic in topics}
    topic, name = max(topics, key=gains.__getitem__)
    if gains[topic, name] <= 0:
        return tr("Nothing better is in reach.")
    if topic == "home":
        return tr(
            "Stay near your home ground, where you hit hardest: {terrain}.",
            terrain=TERRAINS[TRAITS[name].home],
        )
    name = ANGEL_NAMES.get(name, name)
    return {
        "gift": tr("Be there when {name} lands.", name=name),
        "harm": tr("Keep clear of {name}.", name=name),
        "prey": tr("Catch {name}: that fight would go your way.", name=name),
        "threat": tr("Keep away from {name}: that fight would go badly.", name=name),
        "room": tr("Stay in the open, with room to dodge and to reach the next angel."),
    }[topic]
