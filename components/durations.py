"""Times as a player reads them."""

from components.words import tr


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def exact_time_text(ms: int) -> str:
    """A time to a hundredth of a second, for games in which speed decides."""
    return (
        tr("{seconds:.2f} s", seconds=ms / 1000)
        if ms < 100_000
        else f"{clock_text(ms)}.{ms % 1000 // 100}"
    )
