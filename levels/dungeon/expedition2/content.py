"""The data in the TOML files beside this one."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from levels.dungeon.expedition import content as first
from levels.dungeon.expedition.content import RelicEntry, Stage


class Phase(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The rule that a warden follows until the next of its locks is undone."""

    text: str
    style: str = ""  # which of the warden's own ways it is using
    rests_every: int = 0  # turns. 0 is never
    every: int = 0  # turns from one of its blows to the next
    warning: int = 0  # turns for which a blow shows before it falls
    reach: int = 0  # cells

    def rests_on(self, clock: int) -> bool:
        return self.rests_every > 0 and clock % self.rests_every == 0


class WardenEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: str
    text: str  # what the player has to do
    level: int
    lock: str  # "key", "ward stone" or "snare"
    mood: str
    retinue: tuple[str, ...]  # the ghosts that share its arena
    bends: dict[str, int] = {}
    phases: tuple[Phase, ...]
    plans: tuple[str, ...]


def _read_table(name: str, kind: Any) -> Any:
    return msgspec.toml.decode(Path(__file__).with_name(f"{name}.toml").read_bytes(), type=kind)


def _read_relics() -> dict[str, RelicEntry]:
    fields = {name: msgspec.structs.asdict(entry) for name, entry in first.RELICS.items()}
    for name, changes in _read_table("relics", dict[str, dict[str, Any]]).items():
        fields[name] = fields.get(name, {}) | changes
    return msgspec.convert(fields, dict[str, RelicEntry])


RELICS = _read_relics()
STAGES: dict[str, list[Stage]] = _read_table("stages", dict[str, list[Stage]])
WARDENS: dict[str, WardenEntry] = _read_table("wardens", dict[str, WardenEntry])
# By warden and then by peril: the draws of its arena that have passed the check.
PROVED: dict[str, list[list[int]]] = _read_table("proved", dict[str, list[list[int]]])
COOLDOWNS = {"scout": 22, "tinker": 10, "monk": 50, "thief": 45}  # of each power, in turns
# The explorer and relics of each build that a dash can be played with.
BUILDS: dict[str, tuple[str, tuple[str, ...]]] = {
    "reaper": ("monk", ("thunder drum", "silver chain", "leech tooth", "black candle")),
    "toad": ("scout", ("toadstone", "leaky flask", "grave dust", "alembic")),
    "salter": ("tinker", ("salt spurs", "black salt", "tightrope")),
    "miser": ("thief", ("golden calf", "lodestone", "penny whistle", "ferryman's purse")),
}
