"""The options that pyglet reads when it is imported."""

import os

# pyglet loads these where it finds them. The benchmarks hide them from one bare window.
DECODERS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)


def set_library_options() -> None:
    os.environ["PYGLET_AUDIO"] = "silent"  # or importing arcade prints a page of ALSA errors
    os.environ.setdefault("PYGLET_DEBUG_GL", "0")  # which would check every GL call for an error
