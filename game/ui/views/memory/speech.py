"""Memory, by ear. A card is named as it is turned, and a mismatch is never named again."""

from components.memory import ALL_EMBLEMS, DOG, Attempted, DogTouched, Recall, Table
from components.scene import Piece, Scene
from components.words import joined, listed, tr, tr_as, tr_count
from game.playthrough import Beat, Result
from game.ui.playing.speech import CELL_NAMES, Cell, Speech, at, labelled, place, rows_of
from game.ui.views.memory.view import MemoryView

_FACES = {  # in the order of each deck's emblems
    "classic": (
        *(tr("Fox"), tr("Owl"), tr_as("a plant", "Hop"), tr("Bee"), tr("Whale"), tr("Lighthouse")),
        *(tr("Mill"), tr("Toadstool"), tr("Hare"), tr("Hedgehog"), tr("Frog"), tr("Snail")),
    ),
    "trappist": (
        *(tr("Bell"), tr_as("a card", "Key"), tr("Chalice"), tr("Candle"), tr("Sheaf"), tr("Dove")),
        *(tr("Book"), tr("Tower"), tr("Lily"), tr_as("a staff", "Crook"), tr("Star"), tr("Fish")),
    ),
}


class MemorySpeech(Speech):
    view: MemoryView

    @property
    def cursor(self) -> Cell:
        return self.view.cursor.cell

    def keys(self) -> list[str]:
        return [tr("The arrows move, and {act} turns a card.", act=self.key("act")), CELL_NAMES]

    def opening(self) -> list[str]:
        scene = self.live.scene
        size = tr("{columns} columns and {rows} rows.", columns=scene.width, rows=scene.height)
        return [size, scene.summary]

    def status(self) -> list[str]:
        return [at(self._name(self.cursor), self.cursor)]

    def outcome(self, before: Scene, result: Result) -> list[str]:
        said = []
        for beat in result.beats:
            said += self._turned(before, beat)
            before = beat.scene
        if self.view.options.players == 2 and any(isinstance(e, Attempted) for e in result.events):
            said.append(self.live.scene.summary)
        return [joined(said)]  # as one, since two attempts may end in the same words

    def after_a_move(self, status: list[str], changed: list[str]) -> list[str]:
        return []

    def hint(self, result: Result) -> list[str]:
        recall: Recall | None = result.hint.detail if result.hint else None
        cells = [place((cell.x, cell.y)) for cell in recall.cells] if recall else []
        return [recall.advice if recall else "", listed(cells)]

    def board(self) -> list[str]:
        scene = self.live.scene
        return rows_of(
            [self._name((x, y)) for x in range(scene.width)] for y in range(scene.height)
        )

    def figures(self) -> list[str]:
        table: Table = self.live.scene.detail
        stakes = tr(
            "A match now brings up to {prize}, and a miss costs {penalty}.",
            prize=table.prize[1],
            penalty=abs(table.penalty),
        )
        made = tr_count("{count} attempt.", "{count} attempts.", table.attempts.made)
        return [*super().figures(), made, stakes]

    def _turned(self, before: Scene, beat: Beat) -> list[str]:
        """The card that was turned in this beat, and what it brought."""
        table: Table = beat.scene.detail
        attempt = next((event for event in beat.events if isinstance(event, Attempted)), None)
        touch = next((event for event in beat.events if isinstance(event, DogTouched)), None)
        is_first = len(table.showing) == 1 and table.showing != before.detail.showing
        id = attempt.second if attempt else table.showing[0] if is_first else None
        said = [at(self._face(p), (p.x, p.y)) for p in beat.scene.pieces if p.id == id]
        if said and self.view.options.players == 2:
            said = [labelled(table.names[before.facts["player"]], said[0])]
        if touch:
            said.append(tr("The dog sets the score to 0."))
        if attempt:
            is_match = attempt.second in table.matched
            points = tr_count("{count:+,} point.", "{count:+,} points.", attempt.points)
            said += [tr("A pair!") if is_match else tr("No match."), points * bool(attempt.points)]
        return said

    def _face(self, piece: Piece) -> str:
        faces = _FACES[self.view.options.deck]
        return tr("The dog") if piece.sprite == DOG else faces[ALL_EMBLEMS.index(piece.sprite)]

    def _name(self, cell: Cell) -> str:
        table: Table = self.live.scene.detail
        piece = next((p for p in self.live.scene.pieces if (p.x, p.y) == cell), None)
        if not piece:
            return tr("No card")
        if piece.id in table.matched:
            return tr("Matched: {face}", face=self._face(piece))
        return self._face(piece) if table.showing == (piece.id,) else tr("Face down")


SPEECH = MemorySpeech
