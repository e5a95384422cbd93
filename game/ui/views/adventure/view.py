from functools import partial
from weakref import WeakKeyDictionary

from components.adventure import Surroundings
from components.events import Scored
from components.words import joined, tr, tr_as, tr_count
from game.playthrough import Playthrough, Result
from game.story_files.keeping import StoryFiles
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import STRONG, Style
from game.ui.drawing.geometry import Rect
from game.ui.input.drags import Drags
from game.ui.input.events import Key, Pointer
from game.ui.playing.board_frame import draw_title_bar, undo_and_hint
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import View
from game.ui.views.adventure.chart import draw_chart, draw_exits
from game.ui.views.adventure.layout import Layout, lay_out
from game.ui.views.adventure.picture import draw_picture, preload_rooms, preload_things
from game.ui.views.adventure.prompt import Prompt
from game.ui.views.adventure.retelling import Passage, Retelling, exchange
from game.ui.views.adventure.things import USUAL_ICONS, ThingPanels
from game.ui.views.adventure.transcript import Transcript
from game.ui.views.adventure.upright import Upright
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.panels import panel, sky

_RETOLD_AT_ONCE, _RETOLD_A_FRAME = 400, 25  # moves of a loaded log
_QUIET_SECONDS = 0.25  # without input, before the pictures next door are made ready
_CUES = {
    **dict.fromkeys(("taken", "found"), "pickup"),
    **dict.fromkeys(("locked", "unlocked", "opened", "closed"), "door"),
    **dict.fromkeys(("dropped", "put", "eaten"), "pop"),
    **dict.fromkeys(("described", "talked", "hint", "help"), "paper"),
}
_EPILOGUE = Style("Serif_Italic", 17)
# What a view hands to the next when `restore` or `restart` brings another run: its files, so
# that a transcript goes on, and the answer to that command.
_HANDED_ON: WeakKeyDictionary[Playthrough, tuple[StoryFiles, list[Passage]]] = WeakKeyDictionary()


class AdventureView(View):
    icon = "adv-ruby"
    last_look = 3.0  # there is an epilogue to read
    key_hints = (("next", tr("Complete")), ("up", tr("Earlier line")))

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.transcript, self.things = Transcript(), ThingPanels(live.play)
        typed = [entry.move for entry in live.run.history.log[: live.run.moves][-100:]]
        self.field = self.prompt = Prompt(live.play, self._names, typed)
        self.upright = Upright(live, self.transcript, self.things)
        self._drags = Drags(self.transcript.drag)
        self._retelling = Retelling(live.run)
        self._still_to_retell: int | None = None
        if live.is_watched or live.run.moves <= _RETOLD_AT_ONCE:
            self.jumped()
        else:
            self._still_to_retell = live.run.moves
            self.transcript.replace(self._recap())
        told = "\n".join(("> " * (p.voice == "typed")) + p.text for p in self.transcript.passages)
        self._files, answer = _HANDED_ON.pop(live.run, (StoryFiles(told), []))
        if answer:
            self.transcript.add(answer)

    @property
    def seen(self) -> Surroundings:
        seen: Surroundings = self.live.scene.detail
        return seen

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, live, seen = ui.canvas, self.live, self.seen
        moves = tr_count("{count} move", "{count} moves", live.run.moves)
        points = tr_count(
            "{score} of {count} point",
            "{score} of {count} points",
            seen.most_points,
            score=live.scene.score,
        )
        tally = joined([points, moves], ", ")
        if canvas.narrow:
            canvas.backdrop("adventure sky", partial(sky, canvas))
            draw_title_bar(ui, live, tally)
            return self.upright.draw(ui, area, partial(self._draw_prompt, ui))
        layout = lay_out(area, canvas.compact)
        canvas.backdrop(("adventure", area), partial(_draw_panels, canvas, layout))
        bar = draw_title_bar(ui, live, "" if canvas.compact else tr("Lost in Your Apartment"))
        canvas.text(tally, bar.right, bar.cy, STRONG, "amber", "right", width=bar.w + 16)
        self._prepare_next_door(canvas, layout.picture)
        canvas.idle_tasks.add(preload_things, canvas, layout.picture, USUAL_ICONS)
        draw_picture(canvas, layout.picture, seen)
        self.transcript.draw(ui, layout.transcript)
        draw_chart(ui, layout.chart, seen, live.play)
        playing = live.run.status == "playing"
        draw_exits(ui, layout.exits, live.scene.facts["exits"] * playing, live.play)
        undo, hint = undo_and_hint(ui, live)
        undo_rect, hint_rect = layout.buttons.columns(2, 8)
        ui.button(undo_rect, undo._replace(command=""))  # here its key types a letter
        ui.button(hint_rect, hint)
        self._draw_prompt(ui, layout.prompt)
        self.things.draw(ui, layout.here, layout.carried, seen)
        self.things.draw_menu(ui, area)

    def key(self, key: Key) -> bool:
        if key.name in ("pageup", "pagedown"):
            self.transcript.turn_page(1 if key.name == "pageup" else -1)
        elif key.command == "back" and self.things.chosen:
            self.things.choose(None)
        elif key.command in ("next", "up", "down"):  # from the hint bar, or a gamepad
            self.prompt.key("tab" if key.command == "next" else key.command)
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        self._drags.follow(pointer)
        if pointer.kind == "scroll":
            self.transcript.turn_page(pointer.scroll / 6)
        elif pointer.kind == "press":
            self.things.choose(None)

    def tick(self) -> None:
        if (moves := self._still_to_retell) is None:
            return
        if self._retelling.work_towards(moves, _RETOLD_A_FRAME):
            self.transcript.prepend(self._retelling.up_to(moves) or [])
            self._still_to_retell = None
        self.app.wake()

    def jumped(self) -> None:
        run = self.live.run
        if self._retelling.log != run.history.log:
            self._retelling = Retelling(run)
        self._still_to_retell = None
        self.transcript.replace(self._retelling.up_to(run.moves) or self._recap())

    def played(self, line: str, result: Result) -> None:
        run, rest = self.live.run, ""
        if line and not (self.live.is_watched or self.live.is_lesson):
            run, rest = self._files.answer(run, line, result)
        self._show(line, result)
        if run is not self.live.run:
            _HANDED_ON[run] = self._files, exchange(line, result.events) if run.moves else []
            self.app.play(run)
        elif rest:
            self.live.play(rest)

    def _show(self, line: str, result: Result) -> None:
        self.things.choose(None)
        ids = [said.id for said in result.said]
        if self.live.is_watched and line and not result.hint:
            self.jumped()
        elif not line:  # a still picture, whose moves have been retold already
            if result.refusal or ids[-1:] in (["hint"], ["help"], ["score"]):
                self.transcript.add(exchange("", result.said[-1:], bool(result.refusal)))
        else:
            self.transcript.add(exchange(line, result.events, bool(result.refusal)))
        if any(isinstance(event, Scored) for event in result.events):
            self.app.cue("chime", len(self.seen.done) % 6)
        elif ids and not result.refusal:
            self.app.cue(_CUES.get(ids[-1], "tick"))
        if "quit" in ids and line and not self.live.is_watched:
            self.app.go_home()

    def headline(self) -> str:
        return tr("Found")

    def results(self) -> list[tuple[str, str]]:
        return [
            *super().results(),
            (
                tr("Places"),
                tr("{count} of {most}", count=len(self.seen.rooms), most=self.seen.room_count),
            ),
        ]

    def ending_height(self) -> float:
        return 170 if self.app.canvas.narrow else 104

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        """Draw the story's last lines on the end screen, which would otherwise cover them."""
        if ui.canvas.narrow:
            ui.canvas.paragraph(self.seen.epilogue, rect, _EPILOGUE.sized(14))
            return
        ui.canvas.sprite("adv-clerk", Rect.around(rect.x + 40, rect.cy, 80))
        ui.canvas.paragraph(
            self.seen.epilogue, rect._replace(x=rect.x + 92, w=rect.w - 92), _EPILOGUE
        )

    def _names(self) -> list[str]:
        return [*self.seen.words, *(room.name for room in self.seen.rooms)]

    def _recap(self) -> list[Passage]:
        return exchange("", self.live.run.play("recap").events)

    def _draw_prompt(self, ui: Controls, rect: Rect) -> None:
        canvas, box = ui.canvas, rect._replace(w=rect.w - 104)
        typing = not (self.live.is_watched or self.live.paused)
        if typing:  # a tap on it opens a phone's keyboard
            ui.zone(Zone("prompt", box, focusable=False, field=self.prompt))
        canvas.box(box, "night", 12, "amber" if typing else "line", border_width=1.5 + typing)
        canvas.sprite("icon-next", Rect.around(box.x + 20, box.cy, 16), "amber")
        line = Rect(box.x + 36, box.y, box.w - 50, box.h)
        self.prompt.draw(canvas, line, tr("What now?"), typing)
        button = Rect(rect.right - 94, rect.y, 94, rect.h - 3)
        ui.button(
            button,
            Button(
                tr_as("plays the typed line", "Move"),
                self.prompt.submit,
                primary=not self.live.is_watched,
            ),
        )

    def _prepare_next_door(self, canvas: Canvas, frame: Rect) -> None:
        """Rasterise the neighbouring rooms' pictures while the player is reading."""
        if (wait := self.app.last_input_at + _QUIET_SECONDS - self.app.clock()) <= 0:
            preload_rooms(canvas, frame, self.seen.ahead)
        elif not self.live.is_watched:
            self.app.wake(wait)


def _draw_panels(canvas: Canvas, layout: Layout) -> None:
    sky(canvas)
    for rect in (layout.picture, *layout.panels):
        panel(canvas, rect)
