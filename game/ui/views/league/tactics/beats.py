"""How long each beat of a move is shown for, and what it sounds like."""

from components.league_tactics import Briefing, Landed, Struck
from game.playthrough import Beat
from game.ui.playing.animator import Pace
from game.ui.views.league.tactics.looks import briefing_of
from levels.league.tactics.abilities import ABILITIES
from levels.league.tactics.kinds import GIFTS

LENGTHS = {"ability": 560, "burn": 320, "attack": 400, "angel": 520, "objective": 260}
_STEP_MS, _ADVANCE_MS, _VICTORY_MS = 130, 380, 1100


def pace_of(beat: Beat, before: Briefing) -> Pace:
    if beat.name == "victory":
        return Pace(slide=0, pop=0, hold=_VICTORY_MS)
    was, now = before.situation, briefing_of(beat.scene).situation
    walk = _ADVANCE_MS if now.progress.round > was.progress.round else _STEP_MS
    return Pace(slide=0, pop=0, at_least=LENGTHS.get(beat.name, walk * (was.units != now.units)))


def sound_of(beat: Beat, before: Briefing) -> str:
    for event in beat.events:
        if isinstance(event, Struck):
            return event.name if event.name in ABILITIES else "clash"
        if isinstance(event, Landed) and event.unit is not None:
            return "hurt" if GIFTS[event.angel].health < 0 else "pickup"
    now = briefing_of(beat.scene)
    if beat.name == "objective" and now.situation.progress.count > before.situation.progress.count:
        return "chime"
    if beat.name == "end" and (before.offer or before.situation.units != now.situation.units):
        return "paper" if before.offer or now.offer else "tick"
    return {"burn": "ignite", "victory": "win"}.get(beat.name, "")
