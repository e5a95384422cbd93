"""Playing Tactics: clicks and keys become orders."""

from components.durations import clock_text
from components.grid import DIRECTIONS
from components.league_tactics import SIDE, Order
from components.words import joined, tr
from game.playthrough import Result
from game.ui.input.events import Key, Pointer
from game.ui.playing.live_game import LiveGame
from game.ui.views.league.tactics.campaign import CampaignView
from game.ui.views.league.tactics.hand import is_ready
from game.ui.widgets.floats import Floats
from levels.league.tactics.abilities import abilities_of
from levels.league.tactics.cells import cell_at, xy
from systems.league.tactics.preview import forecast, is_too_late
from systems.league.tactics.words import text_of

_SLOTS = {f"slot {n + 1}": n for n in range(4)}


class TacticsView(CampaignView):
    help_subject = "league-tactics"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self._by_keys = False
        self._warned_at = -1  # the move count at which ending the round was last questioned
        self._take_up_a_hero()

    def key(self, key: Key) -> bool:
        if self.briefing.offer:
            return self._offer_key(key.command or "")
        return self.is_fighting and self._battle_key(key)

    def pointer(self, pointer: Pointer) -> None:
        if self.is_finger(pointer):
            return self._touch(pointer)
        self._by_keys, is_over_field = False, self.bed.holds(pointer.x, pointer.y)
        self.hand.cell = (
            cell_at(*self.grid.cell_at(pointer.x, pointer.y)) if is_over_field else None
        )
        for number, card in enumerate(self.cards):
            self.focus = number if card.holds(pointer.x, pointer.y) else self.focus
        if pointer.kind == "press" and self.is_fighting:
            if pointer.button == "right":
                self.hand.select(self.hand.hero if self.hand.ability else None)
            elif pointer.button == "left":
                self._act()

    def _touch(self, pointer: Pointer) -> None:
        """Show what a tapped cell would do, and do it at a second tap. A hero is picked at once."""
        hand, self._by_keys = self.hand, False
        if pointer.kind != "press" or not self.is_fighting:
            return
        self.live.animator.finish()
        is_over_field, before = self.bed.holds(pointer.x, pointer.y), hand.cell
        hand.cell = cell_at(*self.grid.cell_at(pointer.x, pointer.y)) if is_over_field else None
        unit = None if hand.cell is None else self.board.unit_at(hand.cell)
        if hand.cell == before or (unit and is_ready(unit) and not hand.legal_order(self.board)):
            self._act()

    def played(self, line: str, result: Result) -> None:
        if result.refusal:
            super().played(line, result)
        elif result.hint:
            self._follow(result.hint.detail)
        elif not line.startswith(("move", "back")):
            self.focus = 0
            self._take_up_a_hero(keep=line.startswith("use"))

    def jumped(self) -> None:
        self.floats = Floats(self.app)
        self._take_up_a_hero()

    def headline(self) -> str:
        return tr("Victory!") if self.is_victory() else tr("The battle is lost")

    def results(self) -> list[tuple[str, str]]:
        campaign = self.briefing.campaign
        return [
            (tr("Score"), f"{self.live.run.score:,}"),
            (
                tr("Victories"),
                tr("{count} of {most}", count=campaign.victories, most=self.briefing.battles),
            ),
            (tr("Foes slain"), str(campaign.kills)),
            (tr("Time"), clock_text(self.live.run.stamp)),
        ]

    def _offer_key(self, command: str) -> bool:
        if command in DIRECTIONS:
            self.focus += DIRECTIONS[command].dx + DIRECTIONS[command].dy
            self.focus %= len(self.briefing.offer)
        elif command == "act" or _SLOTS.get(command, SIDE) < len(self.briefing.offer):
            if self.live.animator.busy:  # the cards are not on show yet
                self.live.animator.finish()
            else:
                self.choose(_SLOTS.get(command, self.focus))
        else:
            return False
        return True

    def _battle_key(self, key: Key) -> bool:
        hand, board, command = self.hand, self.board, key.command or ""
        if command in DIRECTIONS:
            self._steer(command)
        elif command == "act":
            self._act()
        elif command in ("next", "previous"):
            hand.select_next(board, 1 if command == "next" else -1)
            self._point_at_hero()
        elif command == "flag":
            hand.cycle_ability(board)
            self._point_at_target()
        elif _SLOTS.get(command, SIDE) < 2 and (hero := hand.unit(board)):
            self.pick(hero.number, abilities_of(hero.kind)[_SLOTS[command]])
            self._point_at_target()
        elif command == "explore":
            self._end_round()
            return True
        elif command == "undo" and self.has_steps:
            hand.ability = ""
            self.live.play("back")
        elif command == "back" and hand.ability:
            hand.ability = ""
        else:
            return False
        self._by_keys = self._by_keys or command in DIRECTIONS
        if command not in ("act", "undo"):
            self.live.animator.finish()
        return True

    def _end_round(self) -> None:
        """End the round. If that loses while a hero can still act, ask for a second press first."""
        board, moves = self.board, self.live.run.moves
        ended = forecast(board)
        is_rash = ended.outcome == "lost" or is_too_late(ended)
        if is_rash and any(map(is_ready, board.units)) and self._warned_at != moves:
            self._warned_at = moves
            is_lost = ended.outcome == "lost"
            harm = (
                tr("Ending now loses the battle.")
                if is_lost
                else tr("Ending now leaves too few rounds.")
            )
            self.app.notify(joined([harm, tr("Do it again if you mean it.")]), "ember")
            self.app.cue("thud")
        else:
            self.live.play("end")

    def _steer(self, direction: str) -> None:
        if self.hand.cell is None:
            self._point_at_hero()
        x, y = xy(self.hand.cell or 0)
        step = DIRECTIONS[direction]
        self.hand.cell = cell_at(*(max(0, min(SIDE - 1, n)) for n in (x + step.dx, y + step.dy)))

    def _act(self) -> None:
        """Give the order for the cell that is pointed at, or else select the hero in it."""
        hand, board = self.hand, self.board
        if hand.cell is None:
            return
        unit = board.unit_at(hand.cell)
        if unit and is_ready(unit) and not hand.legal_order(board):
            if unit.number == hand.hero and self._by_keys:
                hand.cycle_ability(board)
                self._point_at_target()
            else:
                hand.select(unit.number)
        elif (order := hand.order(hand.cell)) and (hand.ability or not unit):
            self.live.play(text_of(board, order))

    def _follow(self, order: Order) -> None:
        """Select a hinted order's hero, ability and cell, so that one press plays it."""
        if order.verb == "choose":
            self.focus = order.number
        elif order.verb in ("move", "use") and not self.live.is_watched:
            self.hand.select(order.number, order.ability)
            self.hand.cell = order.cell

    def _take_up_a_hero(self, keep: bool = False) -> None:
        """Select the next hero that can act. With `keep`, stay with the present one if it can."""
        hand = self.hand
        if not self.is_fighting or self.live.is_watched:
            hand.select(None)
            return
        if keep and (hero := hand.unit(self.board)) and is_ready(hero):
            hand.select(hero.number)
        else:
            hand.select(hand.hero if keep else None)
            hand.select_next(self.board)
        hand.cell = None
        if self._by_keys:
            self._point_at_hero()

    def _point_at_hero(self) -> None:
        if hero := self.hand.unit(self.board):
            self.hand.cell = hero.cell

    def _point_at_target(self) -> None:
        """Move the cursor to a foe that the chosen ability could hit, or else to the hero."""
        board = self.board
        foes = [foe.cell for foe in board.living("foe") if foe.cell in self.hand.options(board)]
        if not foes:
            self._point_at_hero()
        elif self.hand.cell not in foes:
            self.hand.cell = foes[0]
