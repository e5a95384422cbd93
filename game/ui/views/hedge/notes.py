"""What the note beside the garden says: a hint, a preview, or what is pointed at."""

from typing import NamedTuple

from components.hedge import Lamp, Outlook
from components.scene import Hint
from components.words import joined, tr
from game.ui.views.hedge.tool import Plan, Tool
from levels.hedge.economy import FOR_A_SHAPE, interest
from levels.hedge.model.forecast import damage_of, forecast
from systems.hedge import words


class Note(NamedTuple):
    text: str
    colour: str = "text"


def lamp_in_view(outlook: Outlook, tool: Tool) -> Lamp | None:
    """The lantern that is held, picked or pointed at. One held off the garden has the cell -1."""
    cell = tool.cell if tool.lantern is None else tool.lantern
    lamp, held = outlook.defence.lamp_at(-1 if cell is None else cell), tool.held
    if lamp and held and held.verb == "upgrade":
        return Lamp(lamp.cell, lamp.kind, held.number)
    if not lamp and held and held.verb == "hang":
        return Lamp(-1 if cell is None else cell, held.kind)
    return lamp


def notes_on(outlook: Outlook, tool: Tool, plan: Plan, hint: Hint | None) -> list[Note]:
    """The notes to show between waves, most pressing first, since few fit a small window."""
    fates = forecast(plan.shown.defence, outlook.troops)
    verdict = Note(words.verdict(outlook, fates), "rose" if damage_of(fates) else "sprout")
    notes = [Note(plan.objection, "ember") if plan.objection else verdict]
    if hint and (hint.detail == plan.order or not tool.held):
        notes.insert(0, Note(hint.reason, "moon"))
    if lamp := lamp_in_view(outlook, tool):
        name = words.lantern_name(lamp.kind, lamp.upgrade)
        about = words.about_lantern(lamp.kind, lamp.upgrade)
        return [*notes, Note(joined([name, about], ": "))]
    return notes + _on_the_wave(outlook, tool)


def _on_the_wave(outlook: Outlook, tool: Tool) -> list[Note]:
    """Describe the ghosts of the gate that is pointed at or else the new ones, and the savings."""
    gates = outlook.defence.garden.gates
    here = [troop.kind for troop in outlook.troops if gates[troop.gate].cell == tool.cell]
    kinds = here or [troop.kind for troop in outlook.troops if troop.kind != "shade"]
    notes = [Note(words.ABOUT_GHOSTS[kind], "muted") for kind in dict.fromkeys(kinds)]
    if outlook.wave < outlook.waves:
        if earned := interest(outlook.stock.oil):
            notes.append(
                Note(tr("The oil that you save will earn {earned} more.", earned=earned), "muted")
            )
        if outlook.stock.hand:
            notes.append(
                Note(tr("A shape that you leave is worth {oil} oil.", oil=FOR_A_SHAPE), "muted")
            )
    return notes
