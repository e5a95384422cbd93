"""Parts of our libraries that they would load for nothing, at a cost in time and memory."""

import sys
from types import ModuleType

# pyglet searches the system for these, unless they cannot be imported.
DECODERS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)
# These must import, so each gets a stand-in with the names that its library takes from it.
_STOOD_IN_FOR = {
    "arcade.hitbox.pymunk": "PymunkHitBoxAlgorithm",
    "arcade.pymunk_physics_engine": "PymunkException PymunkPhysicsEngine PymunkPhysicsObject",
    "arcade.tilemap": "TileMap load_tilemap",
    "pytiled_parser": "Properties",
    "tcod.context": "",
    "tcod.event": "",
    "tcod.libtcodpy": "",
}


def leave_out_unused_modules() -> None:
    for decoder in DECODERS:
        sys.modules.setdefault(decoder, None)  # type: ignore[arg-type]  # importing it now fails
    for module, names in _STOOD_IN_FOR.items():
        stand_in = ModuleType(module)
        vars(stand_in).update(dict.fromkeys(names.split(), object))
        sys.modules.setdefault(module, stand_in)
