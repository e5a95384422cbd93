"""Chromium as a phone or a desktop, beside a twin of the app that knows where the controls are."""

import base64
import contextlib
import io
import re
import shutil

from PIL import Image
from playwright.sync_api import sync_playwright

from game.ui.input.events import NOWHERE, Pointer
from tests.ui.driver import Driver

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 1.5,
    "is_mobile": True,
    "has_touch": True,
}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync")
_FLAGS = (*_QUIET, "--disable-gpu", "--disable-quic", "--no-first-run")


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        with contextlib.closing(browser):
            yield browser


class Twin(Driver):
    def __init__(self, device):
        self.ratio = min(2, device.get("device_scale_factor", 1))
        super().__init__(size=[round(side * self.ratio) for side in device["viewport"].values()])

    def frame(self):
        return self.app.frame(tuple(self.size), self.ratio)


class Tab:
    """One page in a browser profile of its own."""

    def __init__(self, browser, device, **options):
        self.device, self.errors = device, []
        self.context = browser.new_context(**{"color_scheme": "dark"} | device | options)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self._devtools = self.context.new_cdp_session(self.page)
        self.twin = None

    def join(self, invite, name):
        self.page.goto(invite)
        self.url = invite.partition("/join")[0]
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Join").click()
        self.page.get_by_role("heading", name="Today's cup").wait_for()
        return self

    def play(self, query=""):
        self.page.goto(f"{self.url}/play{query}")
        self.wait_for_game()
        return self

    def with_twin(self):
        """Mirror all input in an app in this process, which uses this process's data folder."""
        self.twin = Twin(self.device)
        return self

    def wait_for_game(self):
        self.page.locator("#veil").wait_for(state="hidden")

    def settle(self, quiet_ms=200):
        """Wait until no frame has come for a while."""
        self.page.evaluate(
            """async (quiet) => {
                for (let last, tries = 0; last !== game.dataset.frame && tries < 25; tries++) {
                    last = game.dataset.frame;
                    await new Promise((done) => setTimeout(done, quiet));
                }
            }""",
            quiet_ms,
        )

    def picture(self):
        data = self.page.evaluate("game.toDataURL()").partition(",")[2]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def press(self, id):
        """Tap or click the control that has this id in the twin."""
        zones = [zone for zone in self.twin.app.zones if zone.id == id]
        assert zones, f"{id} is not among {[zone.id for zone in self.twin.app.zones]}"
        self.stroke((zones[0].rect.cx, zones[0].rect.cy))

    def stroke(self, start, end=None):
        """Tap, click or swipe."""
        is_touch = self.device.get("has_touch", False)
        steps = [("move", start), ("press", start), *[("move", end)] * bool(end)]
        for kind, (x, y) in [*steps, ("release", end or start)] if self.twin else ():
            self.twin.app.point(Pointer(kind, x, y, "left", touch=is_touch))
            self.twin.frame()
        if not is_touch:
            return self.page.mouse.click(*start)
        if self.twin:
            self.twin.point("move", *NOWHERE)
        for kind, point in (("Start", start), *[("Move", end)] * bool(end), ("End", None)):
            self.touch(kind, point)

    def touch(self, kind, point=None):
        points = [dict(zip("xy", point, strict=True))] if point else []
        self._devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )

    def keys(self, names):
        for name in names.split():
            self.page.keyboard.press(name if len(name) == 1 else name.title())
        if self.twin:
            self.twin.keys(names)

    def paste(self, text):
        self.page.evaluate(
            """(text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text", text);
                dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            }""",
            text,
        )
        if self.twin:
            self.twin.host.clipboard = text
            self.twin.app.send("paste")
            self.twin.frame()

    def _note(self, message):
        if message.type == "error" and not re.match("Failed to load|WebSocket conn", message.text):
            self.errors.append(message.text)
