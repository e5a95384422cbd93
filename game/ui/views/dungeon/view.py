from typing import Any

from msgspec import structs

from components.dungeon import DungeonOptions, Sight
from components.scene import Scene
from components.words import joined, tr
from game.catalog import Game
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.geometry import Rect
from game.ui.playing.animator import Pace
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.finale import Finale
from game.ui.views.dungeon.hud import (
    draw_card,
    draw_log,
    draw_minimap,
    draw_status,
    draw_upright_status,
    preload_icons,
)
from game.ui.views.dungeon.ladder import Choose, draw_picker
from game.ui.views.dungeon.maps import draw_charts
from game.ui.views.dungeon.things import (
    THINGS,
    explorer_sprite,
    name_of_cell,
    topic_of,
)
from game.ui.views.dungeon.upright import UprightView
from game.ui.views.dungeon.walker import STEP_MS
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import TOP_BAR
from game.ui.widgets.topics import Topic
from systems.dungeon.names import TITLES

_NARROWEST = 600  # room in which the small map leaves the player in sight


class DungeonView(UprightView):
    """Classic's view. The other modes' has a wide layout of its own."""

    icon = "hero"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.finale, self.icon = Finale(live), explorer_sprite(live.scene.facts["explorer"])
        self.codex.meet(live.scene)
        if live.run.moves:
            self.messages.note(self.icon, tr("{summary}.", summary=live.scene.summary))
        else:
            self.played("", live.run.opening)

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, scene = ui.canvas, self.live.animator.scene
        self.key_hints = self._key_hints(canvas.compact)
        self.last_look = self.finale.seconds
        canvas.backdrop("dungeon", lambda: canvas.fill(canvas.area, "void"))
        canvas.idle_tasks.add(preload_icons, canvas)
        if self.codex.is_open:
            if canvas.narrow:
                draw_upright_status(canvas, scene)
            else:
                draw_status(ui, scene, self.live.code, "")
            return self.codex.draw(ui, area.below(TOP_BAR).inset(4 if canvas.narrow else 12), scene)
        (self.draw_upright if canvas.narrow else self.draw_wide)(ui, area, scene)
        self.finale.draw(canvas, area.below(TOP_BAR), scene)

    def draw_wide(self, ui: Controls, area: Rect, scene: Scene) -> None:
        """Classic's layout: the level fills the window, and the panels lie in its corners."""
        canvas = ui.canvas
        rect = self.level_rect = area.below(TOP_BAR)
        room = rect.inset(16 if canvas.compact else 32, 16 if canvas.compact else 20)
        if not self.shows_map:
            self.draw_level(ui, rect, scene, is_framed=False)
        is_cramped = room.w < _NARROWEST and not self.shows_map  # beside a review's panel
        minimap = draw_minimap(ui, room.moved(canvas.area.w * is_cramped, 0), scene)
        belt, slot = self.belt.draw(ui, room, scene)
        if self.shows_map:
            well = Rect(room.x, room.y, minimap.x - 12 - room.x, belt.y - 14 - room.y)
            self.draw_map_page(ui, well, scene)
        lines = list(self.messages.lines)[-2 if self.shows_map else 0 :]
        draw_log(canvas, room._replace(w=belt.x - 12 - room.x), lines)
        card = self.draw_bar(ui, scene, slot) or self.pointed_card(ui, scene)
        x, y = (minimap.x, minimap.bottom + 12) if self.shows_map else (room.x, room.y)
        for topic in self.cards(ui, scene, card):
            width = minimap.w if self.shows_map else 260 if canvas.compact else 300
            y += draw_card(canvas, x, y, width, topic.sprite, topic.title, topic.text) + 10

    def draw_bar(self, ui: Controls, scene: Scene, slot: str) -> Topic | None:
        """Draw the top bar. Returns the topic of its slot under the mouse, or else of `slot`."""
        cell = self._pointed(ui)
        name = name_of_cell(scene, *cell) if cell else topic_of(scene, slot).title if slot else ""
        slot = draw_status(ui, scene, self.live.code, name) or slot
        return topic_of(scene, slot) if slot else None

    def pace(self, beat: Beat) -> Pace:
        if beat.scene.facts["level"] != self.live.animator.before.facts["level"]:
            return Pace(slide=0, pop=0)
        return Pace(slide=STEP_MS if self.walker.is_walking else 110, pop=90)

    def beat_began(self, beat: Beat) -> None:
        self.codex.meet(beat.scene)
        if beat.name == "undo":
            self.jumped()
        else:
            self.messages.react(self.live.animator.before, beat)

    def jumped(self) -> None:
        self.messages.lines.clear()

    def played(self, line: str, result: Result) -> None:
        for said in result.said:
            self.messages.tell(said)

    def headline(self) -> str:
        scene = self.live.scene
        return (
            tr("You escaped!")
            if scene.status == "won"
            else tr("You fell on level {level}", level=scene.facts["level"])
        )

    @staticmethod
    def draw_setup(ui: Controls, rect: Rect, game: Game, options: Any, choose: Choose) -> None:
        draw_picker(ui, rect, options, choose)

    def results(self) -> list[tuple[str, str]]:
        sight: Sight = self.live.scene.detail
        score, *rest = super().results()
        tally = sight.tally
        bonus = tr("Health, pace"), f"{tally.health + tally.pace:,}"
        return [score, (tr("Treasure"), f"{tally.treasure:,}"), bonus, *rest]

    def ending_height(self) -> float:
        return 190

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        scene = self.live.scene
        draw_charts(ui.canvas, rect, scene.detail.charts, scene.status == "won")

    @staticmethod
    def mode_of(row: Row) -> str:
        usual = structs.asdict(DungeonOptions())
        changed = (item for item in row.options.items() if usual.get(item[0]) != item[1])
        return joined((_option_in_words(*item) for item in changed), ", ") or tr("standard")


def _option_in_words(name: str, value: int | str) -> str:
    if name == "warden":
        return THINGS[str(value)].title
    return {
        "mode": tr("expedition") if value == "expedition" else tr("dash"),
        "peril": tr("peril {number}", number=value),
        "level": tr("level {number}", number=value),
        "width": tr("width {number}", number=value),
        "height": tr("height {number}", number=value),
        "fog": tr("no fog") if value == "off" else tr("fog by rooms"),
        "endless": tr("endless"),
    }.get(name) or TITLES[str(value)]
