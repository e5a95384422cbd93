"""What a screen reader calls the controls that show no words of their own."""

from components.words import tr

GREYED_OUT = tr("greyed out")
WAYS = {"up": tr("Up"), "right": tr("Right"), "down": tr("Down"), "left": tr("Left")}
ICON_NAMES = {
    "icon-back": tr("Back"),
    "icon-close": tr("Close"),
    "icon-next": tr("Next"),
    "icon-pause": tr("Pause"),
    "icon-play": tr("Play"),
    "icon-scores": tr("Result"),
    "icon-undo": tr("Undo"),
    "icon-hint": tr("Hint"),
    "icon-minus": tr("Zoom out"),
    "icon-plus": tr("Zoom in"),
    "icon-settings": tr("Settings"),
}
NAMES_BY_ID = {  # of steppers and sliders
    "game": tr("Game"),
    "mode": tr("Mode"),
    "month": tr("Month"),
    "page": tr("Page"),
    "player": tr("Player"),
    "scrub": tr("Position"),
    "speed": tr("Speed"),
    "volume": tr("Volume"),
}
