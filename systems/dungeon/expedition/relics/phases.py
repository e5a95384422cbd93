"""When each relic acts. Within a phase they act in this order, whenever they were taken."""

from systems.dungeon.expedition.relics import dazing, finding, guarding, powering, warding
from systems.dungeon.expedition.state import relics_of
from systems.world import System, World

ON_ARRIVING: dict[str, System] = {
    "salt cellar": finding.supply("salt"),
    "bell rope": finding.supply("bell"),
    "quill": finding.write_a_scroll,
    "music box": dazing.play_music_box,
}
ON_LEAVING: dict[str, System] = {
    "pilgrim's staff": guarding.lean_on_staff,
    "bedroll": guarding.unroll_bed,
}
# None of these may act on a turn of waiting, or a ghost's `next` cell would be wrong.
BEFORE_THE_GHOSTS: dict[str, System] = {
    "thunder drum": dazing.beat_drum,
    "smoke pot": dazing.raise_smoke,
    "salt spurs": powering.scatter_salt,
    "echo shell": powering.leave_echo,
    "leaky flask": powering.leak,
}
BEFORE_A_TOUCH: dict[str, System] = {
    "iron collar": warding.brace_collar,
    "paper charm": guarding.tear_charm,
    "ferryman's purse": guarding.pay_ferryman,
}
AFTER_THE_GHOSTS: dict[str, System] = {
    "lodestone": finding.attract,
    "golden calf": finding.anger_the_calf,
    "alembic": finding.distil,
    "flash powder": dazing.flash,
    "gong": dazing.strike_gong,
    "black salt": dazing.blacken_salt,
    "cracked bell": dazing.crack_bell,
    "grave dust": dazing.raise_grave_dust,
    "silver chain": dazing.spread_daze,
    "cutpurse glove": dazing.cut_purse,
    "leech tooth": dazing.leech,
    "black candle": dazing.snuff_out,
    "thorn mail": guarding.prick,
    "chalice": guarding.drink_from_chalice,
    "phoenix feather": guarding.rise_from_ashes,
    "laurel": warding.wear_laurel,
    "mallet": warding.swing_mallet,
    "tightrope": powering.walk_tightrope,
    "penny whistle": powering.blow_whistle,
    "prayer beads": powering.tell_beads,
    "hare's foot": powering.startle_hare,
    "juggler's ball": powering.juggle,
}
ON_LOOKING: dict[str, System] = {"dowsing rod": finding.dowse}


def relics(phase: dict[str, System]) -> System:
    """Make one system that runs each of a phase's relics that the player holds."""

    def act(world: World) -> None:
        held = relics_of(world)
        for name, system in phase.items():
            if name in held:
                system(world)

    return act
