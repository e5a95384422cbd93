"""What goes into the executable's folder, and what is left out."""

import re
import sys
from importlib import metadata, util
from pathlib import Path

from game.ui.drawing.fonts import FACES

PROJECT = Path(__file__).parents[2]
Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source and the kind

UNUSED_MODULES = [
    *("PIL.AvifImagePlugin", "PIL.ImageCms", "PIL.ImageTk"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk"),
    # pyglet would load these decoders from the system at every launch, and our sounds are WAV.
    *("pyglet.media.codecs.ffmpeg", "pyglet.media.codecs.ffmpeg_lib"),
    *("pyglet.media.codecs.gstreamer", "pyglet.image.codecs.gdkpixbuf2"),
    *("curses", "tkinter", "unittest", "pydoc_data"),
    *("setuptools", "pkg_resources", "distutils", "numpy.f2py", "numpy.testing"),
    *("hypothesis", "mypy", "playwright", "pygments", "pytest", "rich", "tests"),
]
# They would slow every launch, to mend `inspect.getsourcefile` and `pkgutil.iter_modules`.
UNUSED_HOOKS = ("pyi_rth_inspect", "pyi_rth_pkgutil")
# The system's own copies must be the ones loaded: graphics and sound drivers are linked to them.
_FROM_THE_SYSTEM = (
    r"lib(stdc\+\+|gcc_s|readline|tinfo|GL|EGL|X|xcb|drm|font|freetype|expat|png|brotli|bsd|md"
    r"|openal|pulse|asound|sndio)[\w.+-]*\.so[.\d]*"
)
_UNUSED_FILES = re.compile(
    r"_chipmunk.*"  # arcade's hook adds this second copy
    rf"|{_FROM_THE_SYSTEM if sys.platform == 'linux' else ''}"
    rf"|arcade/resources/system/fonts/(?!.*Liberation_({'|'.join(FACES)})\.ttf).*"
)


def modules() -> list[str]:
    """The modules to bundle: all of ours and all pinned ones, since some are imported by name."""
    files = [file for top in ("components", "levels", "systems", "game") for file in _files(top)]
    names = [".".join(file.with_suffix("").parts) for file in files if file.suffix == ".py"]
    ours = [name.removesuffix(".__init__") for name in names if "packaging" not in name]
    return [*ours, *_pinned_modules()]


def data_files() -> list[tuple[str, str]]:
    files = [file for top in ("assets", "levels") for file in _files(top)]
    sources = (".py", ".pyc", ".po")
    return [(str(PROJECT / f), str(f.parent)) for f in files if f.suffix not in sources]


def trimmed(entries: list[Entry]) -> list[Entry]:
    def unused(name: str, kind: str) -> bool:
        return kind != "SYMLINK" and bool(_UNUSED_FILES.fullmatch(name))  # links lead to wheels

    named = [(Path(name).as_posix(), source, kind) for name, source, kind in entries]
    return [
        # arcade's hook stores its version file inside a folder of the same name.
        (name.replace("arcade/VERSION/VERSION", "arcade/VERSION"), source, kind)
        for name, source, kind in named
        if not unused(name, kind)
    ]


def _pinned_modules() -> list[str]:
    def plain(package: str) -> str:
        return re.sub(r"[-_.]+", "-", package).lower()

    pins = (PROJECT / "requirements.txt").read_text("utf-8")
    pinned = set(map(plain, re.findall(r"^([\w.-]+)==", pins, re.MULTILINE)))
    return [
        module
        for module, packages in sorted(metadata.packages_distributions().items())
        if pinned & set(map(plain, packages)) and _is_code(module)
    ]


def _is_code(module: str) -> bool:
    """Whether a name in a wheel is a Python module, and not a folder of other files."""
    found = re.fullmatch(r"\w+", module) and util.find_spec(module)
    return bool(found and found.origin)


def _files(top: str) -> list[Path]:
    found = sorted((PROJECT / top).rglob("*"))
    return [file.relative_to(PROJECT) for file in found if file.is_file()]
