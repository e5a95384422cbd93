"""The adventure, by ear. It is text already, so its answers are read as they come."""

from components.scene import Scene
from components.words import joined, tr
from game.playthrough import Result
from game.ui.playing.speech import Speech, labelled
from game.ui.views.adventure.view import AdventureView


class AdventureSpeech(Speech):
    view: AdventureView

    def keys(self) -> list[str]:
        return [tr("Type what to do, in English, and press Enter. Tab completes a word.")]

    def opening(self) -> list[str]:
        passages = self.view.transcript.passages
        typed = [index for index, passage in enumerate(passages) if passage.voice == "typed"]
        latest = passages[typed[-1] + 1 :] if typed else passages
        return [*(self.around() if typed else ()), *(passage.text for passage in latest)]

    def outcome(self, before: Scene, result: Result) -> list[str]:
        return [line for said in result.said for line in said.text.split("\n")]

    def refusal(self, result: Result) -> str:
        return joined(self.outcome(self.live.scene, result)) or super().refusal(result)

    def around(self) -> list[str]:
        seen = self.view.seen
        return [
            seen.room,
            labelled(tr("Exits"), joined(self.live.scene.facts["exits"], ", ")),
            labelled(tr("Here"), joined((thing.name for thing in seen.here), ", ")),
            labelled(tr("Carried"), joined((thing.name for thing in seen.carried), ", ")),
        ]

    def board(self) -> list[str]:
        return [labelled(tr("Places"), joined((room.name for room in self.view.seen.rooms), ", "))]


SPEECH = AdventureSpeech
