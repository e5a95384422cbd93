"""An expedition or a dash, by ear: the dungeon's speech, with offers, omens and wardens."""

from components.dungeon_expedition import ExpeditionSight
from components.scene import Scene
from components.words import joined, tr, tr_count
from game.playthrough import Result
from game.ui.playing.speech import labelled, offset
from game.ui.views.dungeon.expedition.offer import TITLES
from game.ui.views.dungeon.expedition.view import ExpeditionView
from game.ui.views.dungeon.speech import DungeonSpeech, told
from game.ui.views.dungeon.things import topic_of
from levels.dungeon.layout import apart

_BEARINGS = {
    "north": tr("The key lies upwards."),
    "north-east": tr("The key lies up and to the right."),
    "east": tr("The key lies to the right."),
    "south-east": tr("The key lies down and to the right."),
    "south": tr("The key lies downwards."),
    "south-west": tr("The key lies down and to the left."),
    "west": tr("The key lies to the left."),
    "north-west": tr("The key lies up and to the left."),
}
_NEAR = 2  # steps, within which marked cells are named


class ExpeditionSpeech(DungeonSpeech):
    view: ExpeditionView

    @property
    def sight(self) -> ExpeditionSight:
        sight: ExpeditionSight = self.live.scene.detail
        return sight

    def briefing(self) -> list[str]:
        scene, facts = self.live.scene, self.live.scene.facts
        names = (facts["warden"], facts["omen"], "power" if facts["level"] == 1 else "")
        return [
            *(() if facts["warden"] else super().briefing()),
            *(told(topic_of(scene, name)) for name in names if name),
            *self._bearings(),
        ]

    def status(self) -> list[str]:
        offer = self.live.scene.facts["offer"]
        if not offer:
            return super().status()
        number = min(self.view.offer.chosen, len(offer) - 1)
        how = tr("The arrows choose, and {act} takes it.", act=self.key("act"))
        return [joined((TITLES[self.sight.source] + ".", how)), self._ware(number)]

    def outcome(self, before: Scene, result: Result) -> list[str]:
        said, facts = super().outcome(before, result), self.live.scene.facts
        if (
            facts["level"] == before.facts["level"]
            and facts["bearings"] != before.facts["bearings"]
        ):
            said += self._bearings() if not self.is_under_way else ()
        if facts["power"]["ready"] and not before.facts["power"]["ready"]:
            said.append(tr("Your power is ready."))
        return said

    def around(self) -> list[str]:
        if offer := self.live.scene.facts["offer"]:
            return [self._ware(number) for number in range(len(offer))]
        return [*super().around(), *self._bearings()]

    def figures(self) -> list[str]:
        scene, facts = self.live.scene, self.live.scene.facts
        wait = facts["power"]["ready_in"]
        power = tr_count(
            "Your power is ready in {count} turn.", "Your power is ready in {count} turns.", wait
        )
        names = (facts["warden"], facts["omen"], *facts["relics"])
        return [
            *super().figures(),
            tr_count("{count} coin.", "{count} coins.", facts["coins"]),
            tr("Your power is ready.") if facts["power"]["ready"] else power if wait else "",
            *(told(topic_of(scene, name)) for name in names if name),
        ]

    def dangers(self) -> list[str]:
        sight, here, said = self.sight, self.cursor, super().dangers()
        later = tr_count("Hit in {count} turn", "Hit in {count} turns", sight.coming_in)
        for title, cells in ((later, sight.coming), (tr("Coils"), sight.coils)):
            if near := [offset(here, cell) for cell in cells if apart(cell, here) <= _NEAR]:
                said.append(labelled(title, joined(near, "; ")) + ".")
        return said

    def _ware(self, number: int) -> str:
        card, count = self.sight.cards[number], len(self.live.scene.facts["offer"])
        title = topic_of(self.live.scene, card.name).title
        name = tr("{number} of {all}, {name}", number=number + 1, all=count, name=title)
        cost = card.cost and tr("Costs {cost}.", cost=card.cost)
        return labelled(name, joined((card.text, card.price, cost)))

    def _bearings(self) -> list[str]:
        scene = self.live.scene
        in_view = sum(piece.sprite == "key" for piece in scene.pieces)
        bearings = scene.facts["bearings"]
        return [_BEARINGS[name] for name in bearings] if in_view < len(bearings) else []


SPEECH = ExpeditionSpeech
