"""The dungeon, by ear."""

from collections import Counter

from components.dungeon import HAZARDS, Sight
from components.scene import Piece, Scene
from components.words import joined, listed, tr, tr_as, tr_count
from game.playthrough import Result
from game.ui.playing.speech import Cell, Speech, labelled, legs, offset, place, rows_of
from game.ui.views.dungeon.intents import forecast, label_of
from game.ui.views.dungeon.things import DOORS, GHOSTS, ground_at, thing_at, topic_of
from game.ui.views.dungeon.view import DungeonView
from game.ui.views.dungeon.walker import WALKERS_NOTE, is_perilous
from game.ui.widgets.names import WAYS
from game.ui.widgets.topics import Topic
from levels.dungeon.layout import STEPS, apart
from systems.dungeon.expedition.costs import STEPS_AND_WAIT
from systems.dungeon.travel import exploring_route, traveller_knowledge

_MOVES = WAYS | {"wait": tr("Waiting")}
_GROUND = {".": tr("Floor"), "#": tr("Wall"), "I": tr("Pillar"), " ": tr("Unseen")}
_GOALS = ("key", "open door")
_NEAREST_GHOSTS, _NEAREST_THINGS, _MAP_REACH = 3, 8, 4
_AT_FIRST = 3  # things that are named on coming to a level
_EXPLAINED_WITHIN = 6  # steps from a new kind of ghost


class DungeonSpeech(Speech):
    view: DungeonView

    def __init__(self, view: DungeonView) -> None:
        super().__init__(view)
        self._explained: set[str] = set()
        self._pointed_at: Cell | None = None  # when the status was last given
        self._has_walked = False

    @property
    def cursor(self) -> Cell:
        x, y = self.live.scene.facts["position"]
        return x, y

    @property
    def is_under_way(self) -> bool:
        return self.view.walker.is_walking

    @property
    def is_on_a_page(self) -> bool:
        return self.view.codex.is_open

    def keys(self) -> list[str]:
        keys = tr(
            "The arrows step, and {act} waits. {explore} explores until something happens. "
            "{travel} points at the key or a door, {next} at the next thing, and {act} walks "
            "there. {next} alone picks a tool, and {flag} uses it.",
            **{c: self.key(c) for c in ("act", "explore", "travel", "next", "flag")},
        )
        return [keys]

    def keys_for(self, move: str) -> list[str]:
        verb, *rest = move.split()
        if verb == "use":
            return [self.key("flag"), *(WAYS[way] for way in rest if way in WAYS)]
        return [self.key("act")] if verb == "wait" else super().keys_for(move)

    def opening(self) -> list[str]:
        return [
            self.live.scene.summary,
            *self.briefing(),
            *self._things(self._pieces()[:_AT_FIRST]),
        ]

    def briefing(self) -> list[str]:
        """What to know on coming to a level."""
        return [tr("Find the key, and then the door.")]

    def status(self) -> list[str]:
        view, scene = self.view, self.live.scene
        pointed_at, self._pointed_at = self._pointed_at, view.picker.cell
        has_walked, self._has_walked = self._has_walked, False
        if view.caution.held:
            return [view.caution.warning]
        if tool := view.belt.aiming:
            aims = (labelled(WAYS[way], self._target(c)) for way, c in view.belt.targets.items())
            title = topic_of(scene, tool).title
            return [tr("{tool}: which way?", tool=title), joined(aims, ". ") or tr("No target.")]
        if cell := view.picker.cell:
            how = tr(
                "Pointing. {act} walks there, {next} picks another thing, and {back} cancels.",
                **{command: self.key(command) for command in ("act", "next", "back")},
            )
            return [how, self._pointed(cell)]
        lines = view.messages.lines
        note = lines[-1][1] if lines and view.messages.is_fresh else ""
        note = note if note and lines[-1][0] == WALKERS_NOTE else ""
        if has_walked and not note:
            is_halted = self._ghosts() and self.cursor != pointed_at
            note = tr("You stop, with a ghost in sight.") if is_halted else tr("The walk is over.")
        elif pointed_at and not note:
            note = tr("Pointing is off.")
        ghosts = map(self._ghost, self._ghosts()[:_NEAREST_GHOSTS])
        open_ways = [WAYS[way] for way in STEPS if self._run(way)]
        ways = labelled(tr_as("ways to go", "Open"), joined(open_ways, ", "))
        here = joined([*self.dangers(), *ghosts, tr("You are at {cell}.", cell=place(self.cursor))])
        return [note, joined((here, ways)), self._tool()]

    def after_a_move(self, status: list[str], changed: list[str]) -> list[str]:
        return status[:2] + [part for part in status[2:] if part in changed]

    def refusal(self, result: Result) -> str:
        return super().refusal(result) or _GROUND["#"]

    def outcome(self, before: Scene, result: Result) -> list[str]:
        scene = self.live.scene
        said = [each.text for each in result.said if each.id not in ("offer", "dealt")]
        self._has_walked = self.is_under_way
        if scene.status != "playing":
            return [*said, self.view.headline(), self.ending()]
        if abs(scene.facts["health"] - before.facts["health"]) > 1:
            said.append(tr("Health {health}.", health=scene.facts["health"]))
        if scene.facts["level"] != before.facts["level"]:
            return [*said, *self.opening()]
        known = {piece.id for piece in before.pieces}
        for ghost in self._ghosts():
            is_near = apart((ghost.x, ghost.y), self.cursor) <= _EXPLAINED_WITHIN
            if is_near and ghost.sprite not in self._explained:
                self._explained.add(ghost.sprite)
                said.append(told(topic_of(scene, ghost.sprite)))
        new = [piece for piece in self._pieces() if piece.id not in known]
        if self.is_under_way:  # by the end of the walk, its direction would be another
            return [*said, *(tr("Seen: {thing}.", thing=self._title(piece)) for piece in new)]
        return [*said, *self._things(new)]

    def around(self) -> list[str]:
        scene, ghosts = self.live.scene, self._ghosts()
        said = self.dangers() + ([] if ghosts else [tr("No ghost is in sight.")])
        for ghost in ghosts:
            said.append(
                joined((self._ghost(ghost), forecast(ghost, scene.detail.intents[ghost.id])))
            )
        pieces = self._pieces()
        said += self._things([piece for piece in pieces if piece.sprite in HAZARDS][:3])
        said += self._things([piece for piece in pieces if piece.sprite not in HAZARDS])
        if goal := next((piece for piece in pieces if piece.sprite in _GOALS), None):
            said.append(labelled(self._title(goal), self._route((goal.x, goal.y))))
        if unexplored := exploring_route(traveller_knowledge(self.live.run.world)):
            said.append(tr("To explore: {legs}.", legs=legs([self.cursor, *unexplored])))
        for way, name in WAYS.items():
            free = tr_count("{count} free cell", "{count} free cells", run := self._run(way))
            said.append(labelled(name, free if run else _GROUND["#"]))
        return said

    def board(self) -> list[str]:
        """The cells within a few steps, since a whole level is too much to hear."""
        (x, y), scene = self.cursor, self.live.scene
        columns = range(max(0, x - _MAP_REACH), min(scene.width, x + _MAP_REACH + 1))
        rows = range(max(0, y - _MAP_REACH), min(scene.height, y + _MAP_REACH + 1))
        span = tr("Columns {first} to {last}.", first=columns[0], last=columns[-1])
        return [span, *rows_of(([self._name((c, r)) for c in columns] for r in rows), rows[0])]

    def figures(self) -> list[str]:
        scene, facts = self.live.scene, self.live.scene.facts
        held = Counter(facts["inventory"]).items()
        carried = (labelled(topic_of(scene, name).title, str(count)) for name, count in held)
        turn = tr(
            "Turn {turn}, with {percent}% explored.",
            turn=facts["turn"],
            percent=scene.detail.explored_percent,
        )
        return [
            *super().figures(),
            turn,
            tr(
                "At midnight, on turn {turn}, more ghosts rise. There is no time limit.",
                turn=facts["midnight"],
            )
            if facts["midnight"]
            else "",
            told(topic_of(scene, "radioactivity")) if facts["irradiated"] else "",
            labelled(tr("Carried"), joined(carried, ", ")),
        ]

    def dangers(self) -> list[str]:
        """The moves that are marked as dangerous, with their costs where the mode shows them."""
        (x, y), scene, by_harm = self.cursor, self.live.scene, dict[str, list[str]]()
        for move, (dx, dy) in STEPS_AND_WAIT.items():
            cost, cell = self.view.caution.cost_of(move), (x + dx, y + dy)
            if cost and cost.kills:
                harm = tr("Deadly")
            elif cost and cost.spends_a_potion:
                harm = tr("Costs a potion")
            elif cost and cost.health > 1:
                harm = tr("Costs {health} health", health=cost.health)
            elif not cost and is_perilous(scene, cell):
                harm = tr("Dangerous")
            else:
                continue
            if thing_at(scene, *cell) in HAZARDS:
                harm = joined((self._name(cell), harm), ", ")
            by_harm.setdefault(harm, []).append(_MOVES[move])
        return [labelled(harm, listed(moves)) + "." for harm, moves in by_harm.items()]

    def _pointed(self, cell: Cell) -> str:
        card = self.view.card_for(self.live.scene, cell)
        where = labelled(self._name(cell), offset(self.cursor, cell)) + "."
        if cell == self.cursor:
            return where
        return joined((where, card.text if card else "", self._route(cell)))

    def _target(self, cell: Cell) -> str:
        there = (self._title(p) for p in self.live.scene.pieces if (p.x, p.y) == cell)
        return joined((offset(self.cursor, cell), *there), ", ")

    def _route(self, cell: Cell) -> str:
        if route := self.view.walker.route_to(cell):
            return tr(
                "The way there, which changes as ghosts move: {legs}.",
                legs=legs([self.cursor, *route]),
            )
        is_door = thing_at(self.live.scene, *cell) in DOORS
        entry = tr("A door is entered from the cell below it.") if is_door else ""
        return joined((tr("No way there is known."), entry))

    def _tool(self) -> str:
        name = self.view.belt.choice(self.live.scene)
        return name and tr("In hand: {tool}.", tool=topic_of(self.live.scene, name).title)

    def _ghosts(self) -> list[Piece]:
        return self._nearest_first([p for p in self.live.scene.pieces if p.sprite in GHOSTS])

    def _pieces(self) -> list[Piece]:
        """All that is known and is no ghost: keys and doors, and then the nearest."""
        pieces = [p for p in self.live.scene.pieces if p.sprite not in (*GHOSTS, "player")]
        return sorted(self._nearest_first(pieces), key=lambda p: p.sprite not in ("key", *DOORS))

    def _nearest_first(self, pieces: list[Piece]) -> list[Piece]:
        return sorted(pieces, key=lambda piece: apart((piece.x, piece.y), self.cursor))

    def _ghost(self, ghost: Piece) -> str:
        sight: Sight = self.live.scene.detail
        title = joined((self._title(ghost), label_of(sight.intents[ghost.id], in_full=False)), ", ")
        return labelled(title, offset(self.cursor, (ghost.x, ghost.y))) + "."

    def _things(self, pieces: list[Piece]) -> list[str]:
        nearest = pieces[:_NEAREST_THINGS]
        return [labelled(self._title(p), offset(self.cursor, (p.x, p.y))) for p in nearest]

    def _title(self, piece: Piece) -> str:
        return topic_of(self.live.scene, piece.sprite).title

    def _name(self, cell: Cell) -> str:
        scene = self.live.scene
        if thing := thing_at(scene, *cell):
            return topic_of(scene, thing).title
        return tr("Dangerous") if is_perilous(scene, cell) else _GROUND[ground_at(scene, *cell)]

    def _run(self, way: str) -> int:
        """How many cells are known to be free in a straight line."""
        (x, y), (dx, dy), scene, run = self.cursor, STEPS[way], self.live.scene, 0
        while ground_at(scene, x + dx, y + dy) == ".":
            x, y, run = x + dx, y + dy, run + 1
        return run + (thing_at(scene, x + dx, y + dy) == "open door")


def told(topic: Topic) -> str:
    return labelled(topic.title, topic.text)


SPEECH = DungeonSpeech
