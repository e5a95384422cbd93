"""A stand-in for a screen reader, run by Debian's Python, which has pyatspi.

It prints each announcement and change of focus as a line of JSON, and takes orders on its input:
`on`, `off`, `tree`, `press NAME` and `focus NAME`.
"""

import contextlib
import json
import sys

import pyatspi
from gi.repository import Gio, GLib


def tell(kind, value):
    print(json.dumps([kind, value]), flush=True)


def switch(is_on):
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        value = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", is_on)))
        interface = "org.freedesktop.DBus.Properties"
        bus.call_sync("org.a11y.Bus", "/org/a11y/bus", interface, "Set", value, None, 0, -1)


def below(node):
    node.clearCache()
    for child in filter(None, node):
        yield child
        yield from below(child)


def described(node):
    states = [pyatspi.stateToString(state) for state in node.getState().getStates()]
    text = node.queryText().getText(0, -1) if node.getRoleName() == "entry" else ""
    words = {"name": node.name, "description": node.description, "text": text}
    return {"role": node.getRoleName(), "states": states, **words}


def tree():
    while True:
        with contextlib.suppress(GLib.Error):  # a node went while it was being read
            return {node: described(node) for node in below(pyatspi.Registry.getDesktop(0))}


def obey(*_):
    order, _, name = sys.stdin.readline().strip().partition(" ")
    found = {} if order in ("", "on", "off") else tree()
    named = next((node for node, seen in found.items() if seen["name"] == name), None)
    if not order:
        pyatspi.Registry.stop()
    elif order in ("on", "off"):
        switch(order == "on")
    elif order == "press":
        named.queryAction().doAction(0)
    elif order == "focus":
        named.queryComponent().grabFocus()
    tell("done", list(found.values()))
    return bool(order)


def hear(event):
    if event.type == "object:announcement":
        tell("said", event.any_data)
    elif event.detail1:
        tell("focus", [event.source.getRoleName(), event.source.name])


pyatspi.Registry.registerEventListener(hear, "object:announcement", "object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, obey)
pyatspi.Registry.start()
