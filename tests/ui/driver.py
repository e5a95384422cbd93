"""The app with no window and a clock of its own."""

from game.catalog import GAMES, find_game
from game.ui.app import App
from game.ui.drawing.image_painter import paint_image
from game.ui.input.events import Pointer
from game.ui.playing.host import NoWindow
from game.ui.screens.play.game import GameScreen
from tests.ui.habits import SYSTEMS, Typist


class Driver:
    system = None  # whose habits `keys` replays. With none, it calls the app directly

    def __init__(self, run=None, size=(1280, 720), layout="us"):
        self.now, self.size, self.host = 0.0, size, NoWindow()
        system = SYSTEMS[self.system or "x11"]
        self.app = App(self.host, clock=lambda: self.now, habits=system.habits)
        self.app.begin(run)
        self.typist = Typist(self.app, system, layout)
        self.frame()

    @property
    def screen(self):
        return type(self.app.top).__name__

    @property
    def live(self):
        return next(s for s in reversed(self.app.screens) if isinstance(s, GameScreen)).live

    @property
    def toast(self):
        return self.app.toast.text

    def frame(self):
        return self.app.frame(self.size)

    def picture(self):
        return paint_image(self.frame(), self.size)

    def wait(self, seconds):
        """Draws a frame whenever the app asks for one, ten a second at most."""
        end = self.now + seconds
        while (
            self.app.next_frame_at is not None and self.app.next_frame_at < end and self.now < end
        ):
            self.now = min(end, max(self.now + 0.1, self.app.next_frame_at))
            self.frame()
        self.now = end
        self.frame()
        if self.app.writer.busy:  # the disk runs on the real clock, and the app polls it
            self.app.writer.wait()
            self.frame()

    def keys(self, names):
        for name in names.split():
            if self.system:
                self.typist.tap(name)
                continue
            self.app.key_down(name)
            if len(name) == 1 or name == "space":
                self.app.type(" " if name == "space" else name)
            self.app.key_up(name.rpartition("+")[2])
        self.frame()

    def choose(self, game, then=""):
        """In the menu: the game's number, and then some keys."""
        self.keys(f"{GAMES.index(find_game(game)) + 1} {then}")

    def type(self, text):
        self.keys(" ".join("space" if c == " " else c for c in text))

    def point(self, kind, x, y, button="left"):
        self.app.point(Pointer(kind, x, y, button if kind in ("press", "release") else ""))
        self.frame()

    def click(self, x, y, button="left"):
        for kind in ("move", "press", "release"):
            self.point(kind, x, y, button)

    def press(self, id):
        """Click the control that has this label or id."""
        zones = [zone for zone in self.app.top.zones if zone.id == id]
        assert zones, f"{id} is not among {[zone.id for zone in self.app.top.zones]}"
        self.click(zones[0].rect.cx, zones[0].rect.cy)
