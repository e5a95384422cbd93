"""What is said while a game is on screen: its moves, its cursor, and a lesson's steps."""

from importlib import import_module, util

from components.scene import Scene
from components.words import joined, listed, tr
from game.playthrough import Result
from game.ui.playing.live_game import LiveGame
from game.ui.playing.speech import Speech, offset, place
from game.ui.playing.view import view_of
from game.ui.screens.lessons.game import LessonGame


class Commentary:
    def __init__(self, live: LiveGame) -> None:
        self.live, self.speech = live, _speech_of(live)
        self.status: list[str] = []  # as it was last said
        self._told: list[str] = []
        self.has_opened = self._has_moved = False
        self._step: object = None
        self._seen: tuple[object, ...] = ()
        live.listener = self._hear

    def opening(self) -> list[str]:
        """What to say when the game comes to the top: for the first time, or after a pause."""
        self.status, self._seen, self._step = [], (), None
        had_opened, self.has_opened = self.has_opened, True
        if had_opened:
            return [self.live.run.game.title, self.speech.ending()]
        is_lesson = isinstance(self.live, LessonGame)
        skip = tr("This is a lesson. {key} skips it.", key=self.speech.key("back")) * is_lesson
        start = [] if self.live.is_veiled else self.speech.opening()
        return [self.live.run.game.title, skip, *self.keys(), *start]

    def keys(self) -> list[str]:
        key = self.speech.key
        reading = tr(
            "{around} reads what is around, and twice the whole board. "
            "{figures} reads the figures, and twice the keys.",
            around=key("surroundings"),
            figures=key("figures"),
        )
        common = tr(
            "{hint} gives a hint, {help} teaches the game, and {back} pauses.",
            hint=key("hint"),
            help=key("help"),
            back=key("back"),
        )
        return [*self.speech.keys(), reading, "" if self.live.is_lesson else common]

    def answer(self, command: str, is_again: bool) -> list[str]:
        """The answer to one of the two reading keys."""
        if command == "figures" and is_again:
            return self.keys()
        if self.live.is_veiled:
            return [tr("The board is hidden while the clock is stopped.")]
        if command == "figures":
            return [*self.speech.figures(), *self._lesson()]
        if is_again:
            return self.speech.board()
        return [ending] if (ending := self.speech.ending()) else self.speech.around()

    def news(self, had_input: bool, had_key: bool) -> list[str]:
        """What has happened since the last call. A key that changed nothing gets the status."""
        live, speech = self.live, self.speech
        if live.is_veiled or speech.is_under_way:
            return []
        seen = (id(live.scene), id(live.hint))
        step = (live.number, live.asked_at) if isinstance(live, LessonGame) else None
        is_new = seen != self._seen and not live.is_running
        if not (had_input or self._has_moved or self._told or is_new or step != self._step):
            return []
        told, self._told, self._seen = self._told, [], seen
        before, self.status = self.status, speech.status() if live.run.status == "playing" else []
        changed = [part for part in self.status if part not in before]
        has_moved, self._has_moved = self._has_moved, False
        if has_moved:
            changed = speech.after_a_move(self.status, changed)
        lesson, self._step = self._lesson() if step != self._step else [], step
        said = [part for part in (*told, *changed, *lesson) if part]
        return said or ([*self.status, speech.ending()] if had_key and not has_moved else [])

    def _hear(self, line: str, before: Scene, result: Result) -> None:
        if result.refusal:
            self._told.append(self.speech.refusal(result))
        elif result.hint:
            self._told += self.speech.hint(result)
        elif line in ("undo", "redo"):
            self._told.append(tr("Undone.") if line == "undo" else tr("Done again."))
        else:
            self._told += self.speech.outcome(before, result)
        self._has_moved |= bool(line and result.beats)

    def _lesson(self) -> list[str]:
        """The lesson's sentence, and in words what its marks point at."""
        live, key = self.live, self.speech.key
        if not isinstance(live, LessonGame):
            return []
        step, cursor = live.step, self.speech.cursor
        words = [step.words(key)]
        if live.is_done:
            return [*words, tr("The lesson is over. {key} goes on.", key=key("act"))]
        if live.has_strayed:
            words.insert(0, tr("The lesson asks for another move."))
        if step.see:
            words.append(tr("It speaks of {cells}.", cells=listed(map(place, step.see))))
        names = {zone.id: zone.name for zone in live.app.zones}
        if controls := [names[id] for id in step.press if names.get(id)]:
            words.append(tr("Use this: {control}.", control=controls[-1]))
        for cell in step.at if cursor else ():
            way = offset(cursor or cell, cell)
            words.append(tr("The marked cell is {cell}: {way}.", cell=place(cell), way=way))
        if keys := self.speech.keys_for(live.wanted[0]) if live.wanted else []:
            words.append(tr("By keyboard: {keys}.", keys=joined(keys, ", ")))
        return [joined(words)]


def _speech_of(live: LiveGame) -> Speech:
    """The `SPEECH` in the `speech.py` beside the game's view, or else the plain one."""
    view = view_of(live)
    name = type(view).__module__.rpartition(".")[0] + ".speech"
    speech: type[Speech] = import_module(name).SPEECH if util.find_spec(name) else Speech
    return speech(view)
