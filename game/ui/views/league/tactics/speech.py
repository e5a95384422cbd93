"""Tactics, by ear."""

from components.league import TERRAINS
from components.league_tactics import SIDE, Unit
from components.scene import Scene
from components.words import from_data, joined, listed, tr
from game.playthrough import Result
from game.ui.playing.speech import CELL_NAMES, Cell, Speech, at, labelled, offset, rows_of
from game.ui.views.league.tactics import notes, offers
from game.ui.views.league.tactics.notes import Note
from game.ui.views.league.tactics.view import TacticsView
from levels.league.tactics.cells import xy
from systems.league.tactics import words
from systems.league.tactics.offers import heading_of
from systems.league.tactics.preview import after

_FOR_THE_TERMINAL = ("offer", "intent", "hero", "ward", "forecast", "ability", "prompt")


class TacticsSpeech(Speech):
    view: TacticsView

    @property
    def cursor(self) -> Cell | None:
        cell, hero = self.view.hand.cell, self.view.hand.unit(self.view.board)
        return xy(cell) if cell is not None else xy(hero.cell) if hero else None

    def keys(self) -> list[str]:
        keys = tr(
            "The arrows point, and {act} gives the order. {next} picks the next hero, "
            "{flag} an ability, and {explore} ends the round.",
            **{command: self.key(command) for command in ("act", "next", "flag", "explore")},
        )
        return [keys, CELL_NAMES]

    def status(self) -> list[str]:
        view, hand, board = self.view, self.view.hand, self.view.board
        if view.briefing.offer:
            return self._offer()
        hero, order = hand.unit(board), hand.legal_order(board)
        said = [tr("In hand: {hero}.", hero=words.name_of(hero)) if hero else ""]
        if hand.ability:
            said.append(_told(notes.of_ability(board, hand.ability)))
            cells = listed(map(words.place, hand.options(board)))
            said.append(tr("Targets: {cells}.", cells=cells) if cells else tr("No target."))
        shown = after(board, order) if order else board
        if hand.cell is not None:
            here = [at(self._name(hand.cell), xy(hand.cell))]
            is_free = hero and not (order or board.unit_at(hand.cell))
            here += [tr("Out of reach.")] if is_free else []
            here += [_told(notes.of_order(board, shown, order))] if order else []
            said.append(joined([*here, *map(_told, notes.of_cell(board, hand.cell))]))
        if shown.outcome == "playing":
            said.append(_told(notes.of_ending(shown)))
        return said

    def outcome(self, before: Scene, result: Result) -> list[str]:
        has_turned = any(said.id == "objective" for said in result.said)  # to a new round
        said = [said.text for said in result.said if said.id not in _FOR_THE_TERMINAL]
        return [*said, *(self.around() if has_turned and self.view.is_fighting else ())]

    def around(self) -> list[str]:
        """The coming attacks, then the foes, what is due, and the party."""
        board, facts = self.view.board, self.live.scene.facts
        if not self.view.is_fighting:
            return [labelled(choice.name, choice.text) for choice in self.view.briefing.offer]
        said = [_told(notes.of_ending(board))]
        hits = {intent["enemy"]: intent for intent in facts["intents"]}
        for foe in sorted(board.living("foe"), key=lambda foe: foe.number not in hits):
            hit = hits.get(foe.number)
            attack = hit and tr(
                "It will hit {cells} for {damage}.",
                cells=listed("{} {}".format(*cell) for cell in hit["cells"]),
                damage=hit["damage"],
            )
            said.append(joined((self._unit(foe), attack or "")))
        field = board.field
        for cell in sorted({due.cell for due in (*field.arrivals, *field.angels, *field.seeds)}):
            said += [self._where(note.heading, cell) for note in notes.of_cell(board, cell)][-1:]
        said += map(self._unit, (*board.living("ward"), *board.living("hero")))
        return [*said, labelled(tr("The circle"), listed(map(words.place, field.circle)))]

    def board(self) -> list[str]:
        if not self.view.is_fighting:
            return self.around()
        return rows_of([self._name(y * SIDE + x) for x in range(SIDE)] for y in range(SIDE))

    def figures(self) -> list[str]:
        if not self.view.is_fighting:
            return super().figures()
        board, goal = self.view.board, self.live.scene.facts["objective"]["text"]
        heroes = map(self._unit, board.living("hero"))
        return [*super().figures(), goal, words.tally(board), *heroes]

    def _offer(self) -> list[str]:
        briefing = self.view.briefing
        choice = briefing.offer[number := self.view.focus % len(briefing.offer)]
        name = tr(
            "{number} of {all}, {name}",
            number=number + 1,
            all=len(briefing.offer),
            name=choice.name,
        )
        about = map(_told, offers.notes_on(briefing, choice))
        return [heading_of(briefing.campaign), labelled(name, choice.text), *about]

    def _unit(self, unit: Unit) -> str:
        name = tr("{unit}, health {health}", unit=words.name_of(unit), health=unit.health)
        return self._where(name, unit.cell)

    def _where(self, name: str, cell: int) -> str:
        way = offset(self.cursor, xy(cell)) if self.cursor else ""
        return at(joined((name, way), ": "), xy(cell))

    def _name(self, cell: int) -> str:
        board = self.view.board
        if unit := board.unit_at(cell):
            return words.name_of(unit)
        ground = from_data(TERRAINS[board.field.ground[cell]])
        ground = tr("Rock") if cell in board.field.rocks else ground
        is_hit = any([*xy(cell)] in hit["cells"] for hit in self.live.scene.facts["intents"])
        marks = (
            (cell in board.fires, tr("on fire")),
            (cell in board.field.circle, tr("in the circle")),
            (is_hit, tr("under attack")),
        )
        return joined([ground, *(mark for applies, mark in marks if applies)])


def _told(note: Note) -> str:
    return labelled(note.heading, note.text)


SPEECH = TacticsSpeech
